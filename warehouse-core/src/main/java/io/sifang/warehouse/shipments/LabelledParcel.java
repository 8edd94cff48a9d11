package io.sifang.warehouse.shipments;

import io.sifang.model.Tracking;
import java.util.UUID;

/**
 * A parcel at the door, and the label on it.
 *
 * @param anyCarrier a person overrules the carrier rules
 */
public record LabelledParcel(UUID shipmentId, Tracking tracking, boolean anyCarrier) {}
