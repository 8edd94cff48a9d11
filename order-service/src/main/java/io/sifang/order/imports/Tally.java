package io.sifang.order.imports;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.sifang.model.Item;
import io.sifang.order.intake.Placement;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderStatus;
import io.sifang.order.orders.OrderView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Counts what becomes of a file's orders. */
final class Tally {
  private final List<Failure> failed = new ArrayList<>();
  private int created;
  private int existing;
  private int held;
  private int skipped;

  void skip() {
    skipped++;
  }

  void fail(List<Failure> failures) {
    failed.addAll(failures);
  }

  void count(Draft.Ready draft, Placement placement) {
    if (placement instanceof Placement.Created) {
      created++;
      held += placement.order().status() == OrderStatus.ON_HOLD ? 1 : 0;
    } else if (placement instanceof Placement.Existing
        || isResorted(draft.content(), placement.order())) {
      existing++;
    } else {
      failed.add(
          Failure.of(draft.first(), "The order number belongs to an order with other content"));
    }
  }

  /** Sorting a sheet changes the sequence of an order's rows, and not the order. */
  private static boolean isResorted(OrderContent content, OrderView order) {
    return content.recipient().equals(order.recipient())
        && content.address().equals(order.address())
        && counted(content.items()).equals(counted(order.items()));
  }

  private static Map<Item, Long> counted(List<Item> items) {
    return items.stream().collect(groupingBy(identity(), counting()));
  }

  ImportResult result(boolean dryRun) {
    failed.sort(Comparator.comparingInt(Failure::row));
    return new ImportResult(created, existing, held, skipped, failed, dryRun);
  }
}
