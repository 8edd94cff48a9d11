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

  /**
   * Of two histories of a shipment, the one with more progress counts. A scan outranks a cancel or
   * a rejection: whatever was decided, the goods are gone.
   */
  public int progress() {
    return switch (this) {
      case PENDING -> 0;
      case ACCEPTED -> 1;
      case REJECTED, CANCELLED -> 2;
      case SHIPPED -> 3;
      case DELIVERED -> 4;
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
