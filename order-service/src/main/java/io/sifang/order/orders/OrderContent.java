package io.sifang.order.orders;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import java.util.List;

/**
 * What a shop asked for. A retry is the same order only if all of this is the same.
 *
 * <p>A new field of an order comes in through {@code OrderRequest} and {@code OrderPatch}, travels
 * in {@link OrderDetails}, is stored by {@code NewOrders} in a column of its own, and goes out
 * through {@link OrderView}. {@link FirstRequest} must digest it, and if a person types it, {@link
 * #erasedTo} must remove it. {@link SlipContent} takes it to the warehouse, and {@link
 * WarehouseRequests} keeps it there for a restore.
 *
 * <p>A new field of a line needs only {@code ItemRequest}, {@link Item} and the digest: it follows
 * the line into every shipment.
 */
public record OrderContent(
    Recipient recipient, Address address, List<Item> items, OrderDetails details) {
  boolean hasConsigneeOf(OrderContent other) {
    return recipient.equals(other.recipient) && address.equals(other.address);
  }

  public OrderContent withItems(List<Item> other) {
    return new OrderContent(recipient, address, other, details);
  }

  OrderContent erasedTo(Address area) {
    return new OrderContent(
        Recipient.ERASED, area, Item.withoutTitles(items), details.withoutNotes());
  }
}
