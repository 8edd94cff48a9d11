package io.sifang.chaos.check;

import io.sifang.chaos.ledger.Label;
import io.sifang.chaos.ledger.Units;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the five databases hold.
 *
 * @param entered the returns that the warehouses have booked, or still ask about
 * @param booked the returns that the order service has as booked
 */
public record Snapshot(
    List<Order> orders,
    List<Sent> sent,
    List<Stored> stored,
    List<Stock> stock,
    List<Returned> entered,
    List<Returned> booked,
    List<Parked> parked) {
  static final Set<String> GONE = Set.of("SHIPPED", "DELIVERED");

  /** Its units are those that are still wanted, without any that were cancelled alone. */
  public record Order(String id, Label label, Units units, String status, @Nullable String hold) {}

  /** A shipment as the order service has it. */
  public record Sent(String id, String orderId, String warehouse, String status, Units units) {
    boolean isLive() {
      return status.equals("PENDING") || Snapshot.isLive(status);
    }
  }

  /** A shipment as a warehouse has it. */
  public record Stored(
      String id,
      String orderId,
      String warehouse,
      String status,
      Units units,
      Label label,
      boolean lackedStock,
      boolean held) {
    boolean isLive() {
      return Snapshot.isLive(status);
    }

    boolean waits() {
      return status.equals("ACCEPTED");
    }

    boolean hasLeft() {
      return GONE.contains(status);
    }
  }

  /** A return on either side. */
  public record Returned(
      String shipmentId,
      String reference,
      String warehouse,
      Units units,
      Units sellable,
      boolean unanswered) {
    boolean isSameAs(Returned other) {
      return shipmentId.equals(other.shipmentId)
          && reference.equals(other.reference)
          && warehouse.equals(other.warehouse);
    }
  }

  public record Parked(String body, String cause) {}

  public record Stock(String warehouse, String sku, long onHand, long reserved) {}

  private static boolean isLive(String status) {
    return status.equals("ACCEPTED") || GONE.contains(status);
  }
}
