package io.sifang.model;

/** Where a shipment stands. Its warehouse alone moves it on. */
public enum ShipmentStatus {
  /** Sent to the warehouse, which has not answered yet. */
  PENDING,
  /** Stored by the warehouse. */
  ACCEPTED,
  SHIPPED,
  DELIVERED,
  /** Handed back by the warehouse. */
  REJECTED,
  /** Let go by the warehouse, because the order service asked. */
  CANCELLED;

  public boolean mayBecome(ShipmentStatus next) {
    return switch (this) {
      case PENDING -> next == ACCEPTED || next.isReleased();
      case ACCEPTED -> next == SHIPPED || next.isReleased();
      case SHIPPED -> next == DELIVERED;
      case DELIVERED, REJECTED, CANCELLED -> false;
    };
  }

  /** The goods are the warehouse's to send, and have not left. */
  public boolean isUnshipped() {
    return this == PENDING || this == ACCEPTED;
  }

  public boolean hasLeft() {
    return this == SHIPPED || this == DELIVERED;
  }

  /** The warehouse will never send the goods. A shipment that is not released is live. */
  public boolean isReleased() {
    return this == REJECTED || this == CANCELLED;
  }
}
