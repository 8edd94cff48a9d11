package io.sifang.model.message;

import io.sifang.model.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a warehouse keeps of a shipment's order, so that a restored order service can rebuild it.
 * What the request itself shows is left out, which for most orders leaves only the version.
 *
 * @param lines all lines of the order; null if they are the shipment's items
 * @param firstRequestDigest of the recipient and address that the order was placed with; null if
 *     they are the shipment's
 * @param extras null for a plain order
 */
public record OrderSummary(
    int version,
    @Nullable List<Item> lines,
    @Nullable String firstRequestDigest,
    @Nullable OrderExtras extras) {
  public OrderSummary {
    lines = lines == null ? null : List.copyOf(lines);
    extras = OrderExtras.NONE.equals(extras) ? null : extras;
  }

  /** A digest of a name, phone, address or note is personal data too. */
  public OrderSummary erased() {
    return new OrderSummary(
        version,
        lines == null ? null : Item.withoutTitles(lines),
        null,
        extras == null ? null : extras.withoutDigest());
  }
}
