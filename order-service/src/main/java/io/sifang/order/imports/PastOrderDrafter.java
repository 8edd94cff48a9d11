package io.sifang.order.imports;

import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.order.imports.layouts.Meaning;
import io.sifang.order.input.OrderRequest;
import io.sifang.order.orders.PastOrder;
import io.sifang.support.web.input.Checks;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Builds an order for a replay from its rows. Unlike an import, it takes orders that have shipped,
 * and asks for no recipient: exports mask those once an order is complete.
 */
final class PastOrderDrafter {
  private final Checks checks;
  private final OrderDrafter importer;
  private final String shop;

  PastOrderDrafter(Checks checks, String shop) {
    this.checks = checks;
    this.importer = new OrderDrafter(checks);
    this.shop = shop;
  }

  void note(ParsedRow row) {
    importer.note(row);
  }

  FileOrder draft(List<ParsedRow> rows) {
    ParsedRow head = OrderDrafter.headOf(rows);
    List<Finding> fatal = OrderDrafter.fatalFailuresOf(rows, head);
    if (!fatal.isEmpty()) {
      return new FileOrder.Unreadable(fatal.get(0));
    }
    OrderRows order = new OrderRows(rows);
    List<ItemRows> live = order.liveGoods();
    Optional<StatusCell> status = strictestStatus(order, live.isEmpty() ? order.goods() : live);
    if (status.isPresent() && !hasAParcel(status.get().meaning())) {
      return new FileOrder.Unwanted(status.get().meaning(), status.get().finding());
    }
    List<ParsedRow> lines = live.stream().map(ItemRows::line).toList();
    return lines.stream()
        .flatMap(line -> failureOf(line).stream())
        .findFirst()
        .or(() -> OrderDrafter.incompleteness(order, head))
        .<FileOrder>map(FileOrder.Unreadable::new)
        .orElseGet(() -> checked(head, lines));
  }

  private static Optional<StatusCell> strictestStatus(OrderRows order, List<ItemRows> lines) {
    return Stream.concat(
            order.statuses().stream(), lines.stream().flatMap(goods -> goods.statuses().stream()))
        .max(StatusCell.BY_STRICTNESS);
  }

  private static boolean hasAParcel(Meaning status) {
    return switch (status) {
      case UNKNOWN, UNPAID, UNCONFIRMED, CLOSED, NO_SHIPPING -> false;
      case OPEN,
          CASH_ON_DELIVERY,
          PARTLY_SHIPPED,
          LOCKED,
          PARTLY_REFUNDED,
          SHIPPED,
          REFUND_UNDER_WAY ->
          true;
    };
  }

  private Optional<Finding> failureOf(ParsedRow line) {
    return line.failure()
        .filter(unused -> !OrderDrafter.isOfRecipient(line))
        .or(() -> importer.badGoods(line));
  }

  /** A file does not say when an order was placed, so its promised date cannot be replayed. */
  private FileOrder checked(ParsedRow head, List<ParsedRow> lines) {
    OrderRequest request = OrderDrafter.requestOf(head, lines);
    Optional<Finding> failure =
        checks.errorsIn(request).stream()
            .filter(error -> !error.pointer().startsWith("/recipient"))
            .findFirst()
            .map(error -> OrderDrafter.failureOf(error, head, lines));
    if (failure.isPresent()) {
      return new FileOrder.Unreadable(failure.get());
    }
    List<Item> items =
        request.items().stream()
            .map(line -> new Item(line.sku(), line.quantity()).withUnknown(true))
            .toList();
    boolean urgent = new DetailsReader(List.of(head)).priority() == Priority.URGENT;
    return new FileOrder.Wanted(
        new PastOrder(shop, request.address().toAddress(), items, urgent, Instant.EPOCH, null));
  }
}
