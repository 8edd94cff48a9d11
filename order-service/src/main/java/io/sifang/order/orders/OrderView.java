package io.sifang.order.orders;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.PlaceName;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An order as the API shows it. */
@Schema(name = "Order")
public record OrderView(
    UUID id,
    String shop,
    String reference,
    OrderStatus status,
    int version,
    @Nullable Hold hold,
    Recipient recipient,
    Address address,
    List<Item> items,
    @Nullable PlaceName place,
    List<ShipmentView> shipments,
    Instant placedAt) {

  /** A shipment as part of its order. */
  @Schema(name = "Shipment")
  public record ShipmentView(
      UUID id, Region region, ShipmentStatus status, List<Item> items, String reason) {}

  public static OrderView of(Order order) {
    return new OrderView(
        order.id,
        order.shop,
        order.reference,
        order.status,
        order.version,
        order.hold,
        order.recipient,
        order.address,
        order.items,
        order.place,
        order.shipments.stream()
            .map(s -> new ShipmentView(s.id, s.region, s.status, s.items, s.reason))
            .toList(),
        order.placedAt);
  }
}
