package io.sifang.order.exports;

import static java.util.stream.Collectors.joining;

import io.sifang.model.Item;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderFilter;
import io.sifang.order.orders.OrderView;
import io.sifang.order.orders.OrderView.ShipmentView;
import io.sifang.order.orders.Orders;
import io.sifang.support.paging.Page;
import io.sifang.support.paging.Paging;
import io.sifang.support.tables.AddressCell;
import io.sifang.support.tables.CsvDownload;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The order list as CSV: a row for each order line, newest order first. */
@Singleton
public class OrderExport {
  private static final List<String> HEADER =
      List.of(
          "reference",
          "status",
          "name",
          "phone",
          "address",
          "sku",
          "quantity",
          "region",
          "carrier",
          "trackingNumber",
          "holdReason",
          "shop",
          "orderId",
          "placedAt");

  private final Orders orders;

  OrderExport(Orders orders) {
    this.orders = orders;
  }

  public Response of(OrderFilter filter) {
    return CsvDownload.of("orders", HEADER, paging -> rows(filter, paging));
  }

  /** A transaction for each page, so that a slow download holds no connection. */
  @Transactional
  Page<List<Object>> rows(OrderFilter filter, Paging paging) {
    Page<Order> page = orders.page(filter, paging);
    return new Page<>(
        page.items().stream()
            .map(OrderView::of)
            .flatMap(order -> order.items().stream().map(item -> rowOf(order, item)))
            .toList(),
        page.next());
  }

  private static List<Object> rowOf(OrderView order, Item item) {
    return List.of(
        order.reference(),
        order.status(),
        order.recipient().name(),
        order.recipient().phone(),
        AddressCell.of(order.address()),
        item.sku(),
        item.quantity(),
        ofParcels(order, item, ShipmentView::region),
        ofParcels(order, item, ShipmentView::carrier),
        ofParcels(order, item, ShipmentView::trackingNumber),
        order.hold() == null ? "" : order.hold().reason(),
        order.shop(),
        order.id(),
        order.placedAt());
  }

  /** One value for each live shipment that has some of the line. */
  private static String ofParcels(
      OrderView order, Item item, Function<ShipmentView, @Nullable Object> value) {
    return order.shipments().stream()
        .filter(each -> !each.status().isLetGo())
        .filter(each -> each.items().stream().anyMatch(line -> line.sku().equals(item.sku())))
        .map(value)
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(joining(" | "));
  }
}
