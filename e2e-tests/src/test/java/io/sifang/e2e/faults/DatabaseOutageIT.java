package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.network.Link.Break;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseOutageIT extends OnTheBreakableStack {
  private static final int POOL_SIZE = 12;

  /** A pooled connection is checked before use only if it has been idle for so long. */
  private static final Duration TRUSTED_FOR = Duration.ofSeconds(5);

  @AfterAll
  static void noStaleConnectionIsLeftForOtherTests() {
    eventually()
        .during(TRUSTED_FOR)
        .until(
            () ->
                stack.orders.api().get("/orders?limit=1").status() == 200
                    && stack.east.api().get("/shipments?limit=1").status() == 200);
  }

  /** As after a failover that takes no time: the pool still trusts its dead connections. */
  @Test
  void aStaleConnectionCostsOneCallA503AndNothingMore() {
    assertArrivesOnce(place());
    orders.database().cut();
    east.database().cut();

    List<Order> placed = Stream.generate(() -> Order.to(HANGZHOU)).limit(3 * POOL_SIZE).toList();
    List<Reply> replies = placed.stream().map(order -> shop.post("/orders", order)).toList();

    assertThat(replies)
        .filteredOn(reply -> reply.status() != 201)
        .hasSizeLessThanOrEqualTo(POOL_SIZE)
        .allSatisfy(it -> assertThat(it.expectProblem(503).header("Retry-After")).isEqualTo("1"));
    placed.stream().map(this::place).toList().forEach(this::assertArrivesOnce);
  }

  @ParameterizedTest(name = "silent: {0}")
  @ValueSource(booleans = {false, true})
  void withoutItsDatabaseTheOrderServiceSaysWhenToTryAgain(boolean silent) {
    Order order = Order.to(HANGZHOU);
    try (Break away = silent ? orders.database().swallow() : orders.database().refuse()) {
      CompletableFuture<Reply> write = shop.post("/orders", BodyPublishers.ofString("" + order));

      assertThat(shop.get("/orders").expectProblem(503).header("Retry-After")).isEqualTo("1");
      assertThat(write.join().expectProblem(503).header("Retry-After")).isEqualTo("1");
      orders.awaitReadiness(503);
      orders.api().get("/q/health/live").expect(200);
    }

    Reply placed = onceAnswered(() -> shop.post("/orders", order));
    assertArrivesOnce(placed.expect(201).text("/id"));
  }

  @Test
  void callersWhoGiveUpOnASilentDatabaseLeaveNoLoginsBehind() {
    try (Break away = orders.database().swallow()) {
      orders.database().cut();

      List<CompletableFuture<Reply>> calls =
          Stream.generate(() -> shop.call("GET", "/orders", "")).limit(200).toList();

      calls.forEach(call -> call.join().expectProblem(503));
      assertThat(orders.database().connections()).isLessThanOrEqualTo(POOL_SIZE);
    }

    eventually().until(() -> shop.get("/orders").status() == 200);
  }

  @Test
  void aWarehouseWaitsOutItsDatabaseAndParksNothing() throws Exception {
    String id;
    try (Broker tap = stack.sifang.broker();
        Break away = east.database().refuse()) {
      Broker.Queue sent = tap.bindQueue("sifang.orders", "east");
      id = place();
      sent.awaitOneThatMentions(id);
      east.awaitReadiness(503);
      // East has taken the request off its queue, and cannot store it.
      eventually().until(() -> broker.messageCount(EAST_QUEUE) == 0);
      assertThat(shop.awaitStatus(id, "ROUTED").text("/shipments/0/status")).isEqualTo("PENDING");
    }

    assertArrivesOnce(id);
  }
}
