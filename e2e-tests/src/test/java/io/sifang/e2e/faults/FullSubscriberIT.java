package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.faults.Breakable.Part;
import io.sifang.e2e.support.Broker;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FullSubscriberIT extends OnTheBreakableStack {
  private static final String MISSED = "sifang_subscribers_missed_total";
  private static final String DEFERRED = "sifang_subscribers_deferred_total";

  @Test
  void aSubscribersFullQueueHoldsUpNobodyAndLeavesNothingInTheOutbox() throws Exception {
    Map<String, Object> full = Map.of("x-max-length", 0, "x-overflow", "reject-publish");
    String queue = broker.queueDeclare("", false, true, true, full).getQueue();
    broker.queueBind(queue, "sifang.orders", "east");
    broker.queueBind(queue, "sifang.events", "shipment.#");
    double missedOfOrders = orders.metric(MISSED);
    double missedOfEast = east.metric(MISSED);

    try (Broker tap = stack.sifang.broker()) {
      Broker.Queue healthy = tap.bindQueue("sifang.events", "shipment.east.accepted");
      List<String> ids = Stream.generate(this::place).limit(20).toList();

      ids.forEach(this::assertArrivesOnce);
      ids.forEach(healthy::awaitOneThatMentions);
    }
    eventually().until(() -> hasEmptyOutbox(orders) && hasEmptyOutbox(east));
    assertThat(orders.metric(MISSED)).isGreaterThanOrEqualTo(missedOfOrders + 20);
    assertThat(east.metric(MISSED)).isGreaterThanOrEqualTo(missedOfEast + 20);
  }

  @Test
  void aSubscribersSilentQueueHoldsUpNoOrderAndTheOthersMissNothing() throws Exception {
    String queue = "dead-subscriber";
    broker.queueDeclare(queue, true, false, false, QUORUM);
    broker.queueBind(queue, "sifang.events", "shipment.#");
    double deferredSoFar = east.metric(DEFERRED);

    try (Broker tap = stack.sifang.broker()) {
      Broker.Queue healthy = tap.bindQueue("sifang.events", "shipment.east.accepted");
      List<String> ids;
      DeadQueue.freeze(stack, queue);
      try {
        ids = Stream.generate(this::place).limit(5).toList();
        ids.forEach(this::assertArrivesOnce);
        eventually().until(() -> east.metric(DEFERRED) >= deferredSoFar + 5);
      } finally {
        DeadQueue.thaw(stack, queue);
        broker.queueDelete(queue);
      }

      ids.forEach(healthy::awaitOneThatMentions);
    }
    eventually().until(() -> hasEmptyOutbox(orders) && hasEmptyOutbox(east));
  }

  private static boolean hasEmptyOutbox(Part service) throws SQLException {
    try (Connection connection = service.sql();
        Statement query = connection.createStatement()) {
      return !query.executeQuery("SELECT FROM outbox LIMIT 1").next();
    }
  }
}
