package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Part of each {@link ComparisonQuestion}. An order is named until the warehouse has reported it.
 *
 * @param reportAfter the position up to which the order database has the warehouse's erasures. It
 *     goes back with a restore, so the order service then hears of the later ones again.
 * @param returnedParcels those of these orders that came back to this warehouse. It may not know
 *     their orders, since another may have sent them.
 */
public record ErasureRequest(
    List<ErasedOrder> orders, long reportAfter, @Nullable List<UUID> returnedParcels) {
  public ErasureRequest {
    orders = List.copyOf(requireNonNull(orders, "orders is missing"));
  }
}
