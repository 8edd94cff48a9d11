package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.network.Link.Break;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseOutageIT extends OnTheBreakableStack {
  private static final int POOL_SIZE = 12;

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

    Reply placed = eventually().until(() -> shop.post("/orders", order), r -> r.status() != 503);
    eventually().until(() -> shop.get("/orders").status() == 200);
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
    long faultsSoFar = east.logLinesWith(EAST_QUEUE + " is waiting out");
    String id;
    try (Break away = east.database().refuse()) {
      id = place();
      eventually().until(() -> east.logLinesWith(EAST_QUEUE + " is waiting out") > faultsSoFar);
      east.awaitReadiness(503);
    }

    assertArrivesOnce(id);
  }
}
