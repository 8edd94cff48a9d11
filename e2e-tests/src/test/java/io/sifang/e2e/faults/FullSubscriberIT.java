package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;

import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Json;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FullSubscriberIT extends OnTheBreakableStack {
  @Test
  void aSubscribersFullQueueThatRejectsPublishesHoldsUpNobody() throws Exception {
    Map<String, Object> full = Map.of("x-max-length", 0, "x-overflow", "reject-publish");
    String queue = broker.queueDeclare("", false, true, true, full).getQueue();
    broker.queueBind(queue, "sifang.orders", "east");
    broker.queueBind(queue, "sifang.events", "shipment.#");

    Stream.generate(this::place).limit(20).toList().forEach(this::assertArrivesOnce);

    eventually().until(() -> orders.logLinesWith("RabbitMQ refused") > 0);
    eventually().until(() -> east.logLinesWith("RabbitMQ refused") > 0);
    Instant refused = Instant.now();
    try (Broker tap = stack.sifang.broker()) {
      Broker.Queue heartbeats = tap.bindQueue("sifang.events", "warehouse.east.heartbeat");
      eventually()
          .until(() -> heartbeats.messages().stream().anyMatch(m -> timeOf(m).isAfter(refused)));
    }
  }

  private static Instant timeOf(Broker.Message heartbeat) {
    return Instant.parse(Json.parse(heartbeat.body()).at("/data/at").asText());
  }
}
