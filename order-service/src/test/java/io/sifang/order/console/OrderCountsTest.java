package io.sifang.order.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.order.TestOrders;
import io.sifang.support.database.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class OrderCountsTest {
  @Inject TestOrders orders;
  @Inject Sql sql;
  @Inject Clock clock;

  @Test
  void replicasThatRaceCountEachOrderOnce() {
    OrderCounts counts = new OrderCounts(sql, Clock.offset(clock, Duration.ofMinutes(1)));
    for (int round = 0; round < 10; round++) {
      orders.place("counted", "counted-" + round);
      IntStream.range(0, 4)
          .mapToObj(
              replica ->
                  CompletableFuture.runAsync(counts::catchUp, task -> new Thread(task).start()))
          .toList()
          .forEach(CompletableFuture::join);
    }
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () -> {
              counts.catchUp();
              assertThat(number("sum(orders) FROM order_counts"))
                  .isEqualTo(number("count(*) FROM orders"));
            });
    long before = Traffic.of(Span.WEEK, clock.instant(), counts).ordersTo("33");

    orders.place("counted", "not-yet-counted");

    assertThat(Traffic.of(Span.WEEK, clock.instant(), counts).ordersTo("33")).isEqualTo(before + 1);
  }

  private long number(String query) {
    return sql.one("SELECT " + query, row -> row.getLong(1));
  }
}
