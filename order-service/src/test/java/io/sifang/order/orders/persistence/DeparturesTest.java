package io.sifang.order.orders.persistence;

import static io.sifang.order.ApiOrder.unique;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainEvent;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.TestOrders;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.orders.OrderView;
import io.sifang.order.routing.Fixtures;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The short cut for a parcel that leaves must store just what the rules in {@link Order#apply}
 * would.
 */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class DeparturesTest {
  @Inject TestOrders orders;
  @Inject WarehouseReports warehouses;
  @Inject Departures departures;
  @Inject BothWays ways;

  private final String sku = unique("SKU");

  @ParameterizedTest(name = "counted: {0}")
  @ValueSource(booleans = {false, true})
  void bothWaysLeaveTheSameOrderHistoryAndCapacity(boolean counted) {
    if (counted) {
      warehouses.count("east", sku, 100);
    }

    assertThat(whatIsStoredAfter(warehouses::send))
        .containsExactlyElementsOf(whatIsStoredAfter(ways::applyTheRules));
  }

  @Test
  void anAcceptedOrderTakesTheShortCutOnce() {
    ShipmentChanged scan = scanOf(accepted(Fixtures.HANGZHOU), unique("N"));

    assertThat(shortCut(scan)).containsExactly(scan);
    assertThat(shortCut(scan)).isEmpty();
  }

  @Test
  void anOrderThatIsNotYetAcceptedOrIsBeingCancelledIsLeftToTheRules() {
    OrderView routed = orders.place("leaving", Fixtures.HANGZHOU, new Item(sku, 1));
    OrderView cancelled = accepted(Fixtures.HANGZHOU);
    asOperator().body("{}").post("/orders/" + cancelled.id() + "/cancel").then().statusCode(202);

    assertThat(shortCut(scanOf(routed, unique("N")), scanOf(cancelled, unique("N")))).isEmpty();
  }

  @Test
  void aNumberThatIsOnAnotherParcelIsLeftToTheRules() {
    String number = unique("N");
    ShipmentChanged first = scanOf(accepted(Fixtures.HANGZHOU), number);
    ShipmentChanged second = scanOf(accepted("北京市朝阳区建国路1号"), number);

    assertThat(shortCut(first, second)).isEmpty();
    warehouses.send(first);
    assertThat(shortCut(second)).isEmpty();
  }

  private OrderView accepted(String address) {
    OrderView order = orders.place("leaving", address, new Item(sku, 1));
    warehouses.send(warehouses.acceptanceOf(order));
    return order;
  }

  private ShipmentChanged scanOf(OrderView order, String number) {
    OrderView.ShipmentView shipment = order.shipments().get(0);
    return plainEvent(
        shipment.id(),
        order.id(),
        order.shop(),
        shipment.region(),
        shipment.region(),
        ShipmentStatus.SHIPPED,
        2,
        warehouses.nextNumber(),
        "packer:li",
        new Tracking("SF", number),
        null,
        List.of());
  }

  private List<ShipmentChanged> shortCut(ShipmentChanged... events) {
    return QuarkusTransaction.requiringNew().call(() -> departures.record(List.of(events)));
  }

  /** The shipment's id serves as the number, since it is unique and is made alike. */
  private List<Object> whatIsStoredAfter(Consumer<ShipmentChanged> way) {
    return ways.storedAfter(
        () -> accepted(Fixtures.HANGZHOU),
        order -> way.accept(scanOf(order, order.shipments().get(0).id().toString())),
        4);
  }
}
