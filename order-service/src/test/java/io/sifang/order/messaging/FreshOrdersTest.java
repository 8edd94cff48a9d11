package io.sifang.order.messaging;

import static io.sifang.order.orders.OrderStatus.ACCEPTED;
import static io.sifang.order.orders.OrderStatus.ROUTED;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainEvent;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.Report;
import io.sifang.order.TestOrders;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderFilter;
import io.sifang.order.orders.OrderStatus;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lists by status, while some orders are accepted and others still wait for their warehouse. */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class FreshOrdersTest {
  private static final Region EAST = new Region("east");

  @Inject TestOrders placing;
  @Inject WarehouseReports reports;
  @Inject Orders orders;
  @Inject Sql sql;

  @Test
  void eachIsListedOnceUnderItsOwnStatus() {
    List<UUID> ids = place("listed", 7);
    place("listed-elsewhere", 1);
    QuarkusTransaction.requiringNew().run(() -> accept(List.of(ids.get(1), ids.get(4))));
    for (UUID moving : List.of(ids.get(2), ids.get(5))) {
      asOperator()
          .body(Map.of("region", "west"))
          .post("/orders/" + moving + "/move")
          .then()
          .statusCode(202);
    }

    List<UUID> routed = IntStream.of(6, 5, 3, 2, 0).mapToObj(ids::get).toList();
    assertThat(listed(ROUTED, null, null)).isEqualTo(routed);
    assertThat(listed(ROUTED, "east", null)).isEqualTo(routed);
    assertThat(listed(ROUTED, "north", null)).isEmpty();
    assertThat(listed(ACCEPTED, null, null)).containsExactly(ids.get(4), ids.get(1));
    assertThat(listed(ROUTED, null, "R-0")).containsExactly(ids.get(0));
    assertThat(listed(ACCEPTED, null, "R-0")).isEmpty();
    assertThat(listed(ROUTED, null, "R-1")).isEmpty();
  }

  private List<UUID> place(String shop, int count) {
    return IntStream.range(0, count).mapToObj(i -> placing.place(shop, "R-" + i)).toList();
  }

  private void accept(List<UUID> ids) {
    reports.send(ids.stream().map(this::acceptanceOf).toArray(Report[]::new));
  }

  private Report acceptanceOf(UUID order) {
    UUID shipment =
        sql.one(
            "SELECT id FROM shipments WHERE order_id = ?",
            row -> row.getObject(1, UUID.class),
            order);
    return plainEvent(
        shipment, order, "any", EAST, EAST, ShipmentStatus.ACCEPTED, 1, 1, null, null, null, null);
  }

  /** Two to a page. */
  private List<UUID> listed(OrderStatus status, String region, String reference) {
    OrderFilter filter =
        new OrderFilter(
            Optional.of(Set.of("listed")),
            Optional.of(status),
            Optional.ofNullable(region).map(Region::new),
            Optional.ofNullable(reference),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            false,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    List<UUID> ids = new ArrayList<>();
    String cursor = null;
    do {
      Paging paging = Paging.of(2, cursor);
      Page<Order> page = QuarkusTransaction.requiringNew().call(() -> orders.page(filter, paging));
      page.items().forEach(order -> ids.add(order.id()));
      cursor = page.next();
    } while (cursor != null);
    return ids;
  }
}
