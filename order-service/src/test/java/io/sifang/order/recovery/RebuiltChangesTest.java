package io.sifang.order.recovery;

import static io.sifang.order.ApiOrder.stateOf;
import static io.sifang.order.ApiOrder.unique;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.testing.RealServers.asShop;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.Recipient;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.OrderExtras;
import io.sifang.model.message.OrderSummary;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.time.Ids;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RebuiltChangesTest {
  @Inject OrderRebuilder rebuilder;
  @Inject Ids ids;

  @Test
  void aHeldAndPartlyCancelledOrderIsStoredWithAllThatItsWarehouseKept() {
    UUID id = ids.next();
    Instant later = Instant.parse("2099-01-01T00:00:00Z");
    Item cup = new Item("CUP", 1, "茶杯", "L1");
    OrderExtras extras =
        new OrderExtras(
            List.of(cup), List.of("MANUAL", "NOT_BEFORE"), null, null, later, null, null);
    ShipmentRequested request =
        new ShipmentRequested(
            ids.next(),
            id,
            "tea",
            unique("R"),
            EAST,
            EAST,
            new Recipient("张三", "13800000000"),
            Address.of(HANGZHOU),
            List.of(cup),
            List.of(),
            new OrderSummary(9, List.of(cup.withQuantity(2)), null, extras),
            new ShipmentDetails(null, "加赠品", later, Priority.URGENT, null, null, null));
    ShipmentRecord record =
        new ShipmentRecord(
            request,
            ShipmentStatus.ACCEPTED,
            2,
            2,
            null,
            null,
            null,
            null,
            new ParcelHold(9, true, "MANUAL"),
            null,
            null);

    QuarkusTransaction.requiringNew().run(() -> rebuilder.restore(List.of(record)));

    JsonPath order = asShop("tea").get("/orders/" + id).jsonPath();
    assertThat(stateOf(order)).isEqualTo("MANUAL");
    assertThat(order.getList("holds.reason")).containsExactly("MANUAL", "NOT_BEFORE");
    assertThat(order.getList("cancelledItems.title")).containsExactly("茶杯");
    assertThat(order.getMap(""))
        .containsEntry("sellerNote", "加赠品")
        .containsEntry("notBefore", later.toString())
        .containsEntry("change", null);
  }
}
