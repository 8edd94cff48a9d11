package io.sifang.order.messaging;

import static io.sifang.model.ShipmentStatus.ACCEPTED;
import static io.sifang.model.ShipmentStatus.DELIVERED;
import static io.sifang.model.ShipmentStatus.SHIPPED;
import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainEvent;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class TrackingReportsTest {
  private final Tracking label = Depot.trackingOf(UUID.randomUUID());
  private final Tracking other = Depot.trackingOf(UUID.randomUUID());

  @Inject WarehouseReports warehouses;

  private ShipmentChanged report(
      JsonPath order, ShipmentStatus status, int version, Tracking tracking) {
    Region region = new Region(order.getString("shipments[0].region"));
    return plainEvent(
        order.getUUID("shipments[0].id"),
        order.getUUID("id"),
        order.getString("shop"),
        region,
        region,
        status,
        version,
        warehouses.nextNumber(),
        "operator:li",
        tracking,
        null,
        List.of());
  }

  private static JsonPath historyOf(JsonPath order) {
    return asOperator().get(pathOf(order) + "/history").jsonPath();
  }

  @Test
  void aCorrectionStandsInTheHistoryOnceWithTheNewNumber() {
    JsonPath order = anOrder().place();
    ShipmentChanged first = report(order, SHIPPED, 2, label);
    ShipmentChanged correction = report(order, SHIPPED, 3, other);

    warehouses.send(first);
    warehouses.send(correction, correction, first);

    assertThat(read(order).getString("shipments[0].trackingNumber"))
        .isEqualTo(other.trackingNumber());
    JsonPath history = historyOf(order);
    assertThat(history.getList("items.event")).endsWith("SHIPPED", "TRACKING_CORRECTED");
    assertThat(history.getString("items[-1].by")).isEqualTo("operator:li");
    assertThat(history.getString("items[-1].why")).contains(label.trackingNumber());
    assertThat(history.getString("items[-1].trackingNumber")).isEqualTo(other.trackingNumber());
  }

  @Test
  void aDeliveryThatOvertakesACorrectionBringsItAlong() {
    JsonPath order = anOrder().place();

    warehouses.send(report(order, SHIPPED, 2, label), report(order, DELIVERED, 4, other));

    assertThat(historyOf(order).getList("items.event")).endsWith("TRACKING_CORRECTED", "DELIVERED");
  }

  @Test
  void aNumberThatAnotherWarehouseUsedForSomebodyElseFlagsTheLaterOrder() {
    JsonPath first = anOrder().to("浙江省杭州市西湖区文三路90号").place();
    JsonPath second = anOrder().to("四川省成都市锦江区春熙路25号").place();
    warehouses.send(report(first, SHIPPED, 2, label));

    warehouses.send(report(second, SHIPPED, 2, label));
    warehouses.send(report(first, SHIPPED, 2, label));

    assertThat(read(second).getString("attention")).contains(label.trackingNumber(), "east");
    assertThat(read(first).getString("attention")).isNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itIsTheSameNumberInAnotherSpelling(boolean inOneBatch) {
    JsonPath first = anOrder().to("浙江省杭州市西湖区文三路90号").place();
    JsonPath second = anOrder().to("四川省成都市锦江区春熙路25号").place();
    warehouses.send(report(first, ACCEPTED, 1, null), report(second, ACCEPTED, 1, null));
    String typed = label.trackingNumber().replace("SF", "ｓf -");
    ShipmentChanged one = report(first, SHIPPED, 2, label);
    ShipmentChanged two = report(second, SHIPPED, 2, new Tracking("SF", typed));

    if (inOneBatch) {
      warehouses.send(one, two);
    } else {
      Stream.of(one, two).forEach(warehouses::send);
    }

    assertThat(read(second).getString("attention")).contains(typed, "east");
    assertThat(
            asOperator()
                .queryParam("trackingNumber", typed)
                .get("/orders")
                .<List<String>>path("items.id"))
        .containsExactlyInAnyOrder(first.getString("id"), second.getString("id"));
  }
}
