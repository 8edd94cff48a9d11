package io.sifang.order.recovery;

import io.sifang.model.message.ShipmentChanged;
import java.util.List;

/**
 * The reports of a batch that could not be applied, because one of the databases has gone back.
 *
 * @param unexplained they answer a request that the order database does not remember making
 * @param contradicting they show a shipment as it can no longer be, after what was reported before
 */
public record Discrepancies(
    List<ShipmentChanged> unexplained, List<ShipmentChanged> contradicting) {
  public static final Discrepancies NONE = new Discrepancies(List.of(), List.of());
}
