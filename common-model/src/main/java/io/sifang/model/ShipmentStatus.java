package io.sifang.model;

/** Where a shipment stands. */
public enum ShipmentStatus {
  /** Sent to the warehouse, which has not answered yet. */
  PENDING,
  /** Stored by the warehouse. */
  ACCEPTED
}
