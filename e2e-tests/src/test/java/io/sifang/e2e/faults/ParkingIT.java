package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.console.Session;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Order;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParkingIT extends OnTheBreakableStack {
  private final Api operator = orders.api();

  @ParameterizedTest
  @CsvSource({"sifang.orders, east", "sifang.events, shipment.east.accepted"})
  void aMalformedMessageIsParkedWithItsCauseAndHoldsUpNoOther(String exchange, String key)
      throws Exception {
    broker.basicPublish(exchange, key, null, "not JSON".getBytes(UTF_8));
    assertArrivesOnce(place());

    JsonNode parked = awaitParked();
    assertThat(parked.path("cause").asText()).contains("it is not JSON");
    assertThat(parked.path("body").asText()).isEqualTo("not JSON");
    assertThat(parked.path("exchange").asText()).isEqualTo(exchange);
    assertThat(parked.path("routingKey").asText()).isEqualTo(key);

    operator.post(pathOf(parked) + "/replay", "").expect(202);
    JsonNode again = awaitParked();
    assertThat(again.path("id")).isNotEqualTo(parked.path("id"));

    operator.delete(pathOf(again)).expect(204);
    operator.delete(pathOf(again)).expectProblem(404);
  }

  @Test
  void anUnroutableMessageIsParkedAndItsReplayReachesTheQueueThatCameLater() throws Exception {
    broker.basicPublish("sifang.orders", "central", null, "for Wuhan".getBytes(UTF_8));
    JsonNode parked = awaitParked();
    assertThat(parked.path("cause").asText()).startsWith("Unroutable");

    try (Broker central = stack.sifang.broker()) {
      Broker.Queue queue = central.bindQueue("sifang.orders", "central");
      operator.post(pathOf(parked) + "/replay", "").expect(202);

      assertThat(queue.awaitOneThatMentions("Wuhan").body()).isEqualTo("for Wuhan");
    }
  }

  @Test
  void aRequestThatTheWarehouseCannotStoreHasOneEntryUntilItGoesThrough() throws Exception {
    Order order = Order.to(Order.HANGZHOU);
    String id;
    try (Connection connection = east.sql();
        Statement sql = connection.createStatement()) {
      sql.execute(
          "ALTER TABLE shipments ADD CONSTRAINT fault CHECK (reference <> '%s') NOT VALID"
              .formatted(order.reference()));
      try {
        id = place(order);
        JsonNode parked =
            eventually().until(this::awaitParked, entry -> entry.path("times").asInt() > 1);

        assertThat(parked.path("orderId").asText()).isEqualTo(id);
        assertThat(shop.order(id).text("/shipments/0/parked")).isEqualTo("true");
        Session console = Session.of(operator);
        assertThat(console.page("/console/orders/" + id)).contains("/console/parked?orderId=" + id);
        assertThat(console.page("/console/parked?orderId=" + id))
            .contains("/console/orders/" + id, order.reference());
      } finally {
        sql.execute("ALTER TABLE shipments DROP CONSTRAINT fault");
      }
    }

    assertArrivesOnce(id);
    assertThat(operator.all("/parked")).isEmpty();
  }

  private JsonNode awaitParked() {
    List<JsonNode> all = eventually().until(() -> operator.all("/parked"), it -> !it.isEmpty());
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private static String pathOf(JsonNode parked) {
    return "/parked/" + parked.path("id").asText();
  }
}
