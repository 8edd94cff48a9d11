package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Meaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lets an order be placed only if every status of it, and of the lines that remain, is harmless or
 * holds it.
 */
final class ShippingRule {
  private ShippingRule() {}

  /** Empty if the lines that are not left out may be placed. */
  static Optional<OrderDraft.Stopped> stop(OrderRows order, Statuses statuses) {
    if (order.isAllOpen()) {
      return Optional.empty();
    }
    List<ItemRows> live = order.liveGoods();
    boolean isAllLeftOut = live.isEmpty() && !order.goods().isEmpty();
    List<StatusCell> obstacles = new ArrayList<>(order.statuses());
    if (hasShippedOnlyNonPhysicalItems(order.goods())) {
      obstacles.removeIf(status -> status.meaning() == Meaning.PARTLY_SHIPPED);
    }
    boolean isAllShipped = live.stream().allMatch(goods -> goods.is(Meaning.SHIPPED));
    for (ItemRows goods : isAllLeftOut ? order.goods() : live) {
      for (StatusCell status : goods.statuses()) {
        boolean isPart = status.meaning() == Meaning.SHIPPED && !isAllShipped;
        obstacles.add(isPart ? status.takenAs(Meaning.PARTLY_SHIPPED) : status);
      }
    }
    boolean isSkipped =
        obstacles.stream().map(StatusCell::meaning).anyMatch(ShippingRule::isSettled);
    return obstacles.stream()
        .filter(status -> status.meaning() != Meaning.OPEN && !status.meaning().holdsTheOrder())
        .max(StatusCell.BY_STRICTNESS)
        .map(cause -> new OrderDraft.Stopped(cause, statuses, isSkipped));
  }

  /** Shopify fulfils a gift card at once, and then calls the order partly fulfilled. */
  private static boolean hasShippedOnlyNonPhysicalItems(List<ItemRows> lines) {
    List<ItemRows> shipped = lines.stream().filter(goods -> goods.is(Meaning.SHIPPED)).toList();
    return !shipped.isEmpty() && shipped.stream().allMatch(goods -> goods.is(Meaning.NO_SHIPPING));
  }

  private static boolean isSettled(Meaning meaning) {
    return switch (meaning) {
      case UNPAID, SHIPPED, CLOSED, NO_SHIPPING -> true;
      default -> false;
    };
  }
}
