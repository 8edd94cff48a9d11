package io.sifang.warehouse.shipments;

import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ShipmentRequested;
import org.jspecify.annotations.Nullable;

/** A request, and the state in which to store it if it is new. */
record Arrival(ShipmentRequested request, ShipmentStatus status, @Nullable Rejection rejection) {}
