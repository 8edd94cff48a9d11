package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Asks a warehouse to store a shipment. A repeat is answered with the shipment's state.
 *
 * @param tracked the SKUs among the items that some warehouse counts. One that has never been told
 *     about such a SKU has none of it.
 * @param order null in a request of an earlier release
 * @param details null for a plain order
 */
public record ShipmentRequested(
    UUID shipmentId,
    UUID orderId,
    String shop,
    String reference,
    Region region,
    Region warehouse,
    Recipient recipient,
    Address address,
    List<Item> items,
    List<String> tracked,
    @Nullable OrderSummary order,
    @Nullable ShipmentDetails details)
    implements Request {

  public static final String TYPE = "io.sifang.shipment.requested";

  public ShipmentRequested {
    requireNonNull(shipmentId, "shipmentId is missing");
    requireNonNull(orderId, "orderId is missing");
    requireNonNull(shop, "shop is missing");
    requireNonNull(reference, "reference is missing");
    requireNonNull(region, "region is missing");
    requireNonNull(warehouse, "warehouse is missing");
    requireNonNull(recipient, "recipient is missing");
    requireNonNull(address, "address is missing");
    items = List.copyOf(requireNonNull(items, "items is missing"));
    tracked = tracked == null ? List.of() : List.copyOf(tracked);
    details = details == null ? null : details.orNull();
    if (items.isEmpty()) {
      throw new IllegalArgumentException("items is empty");
    }
  }

  /** All lines of the order, as far as this request tells. */
  public List<Item> orderLines() {
    return order == null || order.lines() == null ? items : order.lines();
  }

  @Override
  public String routingKey() {
    return region.name();
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String subject() {
    return shipmentId.toString();
  }

  @Override
  public String id() {
    return shipmentId + ":request";
  }
}
