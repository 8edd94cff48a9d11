package io.sifang.warehouse.shipments;

import static io.sifang.testing.SampleMessages.withDetails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.message.Message;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ContentTest extends InTheWarehouse {
  private final ShipmentDetails details =
      new ShipmentDetails(
          "放门口",
          "送赠品",
          Instant.parse("2026-05-02T10:00:00Z"),
          Priority.URGENT,
          1,
          2,
          Map.of(tea, List.of("6901234567892")));
  private final ShipmentRequested request =
      withDetails(request(new Item(tea, 2, "刻字：张三", "TB-1-1")), details);

  @Inject Shipments shipments;
  @Inject Codec codec;

  @Test
  void allThatARequestSaysIsShownAndKeptForARestore() {
    receive(request);

    read(request)
        .body("items[0].title", is("刻字：张三"))
        .body("buyerNote", is("放门口"))
        .body("shipBy", is("2026-05-02T10:00:00Z"))
        .body("priority", is("URGENT"))
        .body("parcels", is(2));
    assertThat(shipments.read(request.shipmentId()).orElseThrow().asRecord(EAST).request())
        .isEqualTo(request);
  }

  @Test
  void theShippedEventHasTheLinesAndNoFreeText() {
    receive(request);
    ship(request).statusCode(200);

    List<ShipmentChanged> events = events(ShipmentChanged.class);

    assertThat(events.get(1).items()).containsExactly(new Item(tea, 2, null, "TB-1-1"));
    assertThat(events)
        .map(this::jsonOf)
        .noneMatch(json -> json.contains("张三") || json.contains("门口"));
  }

  @Test
  void aPlainOrdersMessagesHaveTheMembersOfTheFirstReleaseAndNoMore() {
    ShipmentRequested plain = withDetails(request(new Item(tea, 1)), ShipmentDetails.NONE);
    receive(plain);

    assertThat(jsonOf(plain)).doesNotContain("details", "title", "externalId");
    assertThat(
            JsonPath.from(jsonOf(events(ShipmentChanged.class).get(0)))
                .<String, Object>getMap("data"))
        .containsOnlyKeys(
            "shipmentId",
            "orderId",
            "shop",
            "region",
            "warehouse",
            "status",
            "version",
            "eventNumber",
            "by",
            "tracking",
            "rejection",
            "stock");
  }

  private String jsonOf(Message message) {
    return new String(codec.encode(message).body(), UTF_8);
  }
}
