package io.sifang.order.resync;

import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.sifang.model.Region;
import io.sifang.order.orders.Orders;
import io.sifang.support.database.Sql;
import io.sifang.support.outbox.Outbox;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Sends again the requests that a later question has overtaken. */
@Singleton
class LostRequests {
  private static final int BATCH = 100;

  private final Sql sql;
  private final Orders orders;
  private final Outbox outbox;
  private final Clock clock;

  LostRequests(Sql sql, Orders orders, Outbox outbox, Clock clock) {
    this.sql = sql;
    this.orders = orders;
    this.outbox = outbox;
    this.clock = clock;
  }

  void sendAgain(Region warehouse, Instant answeredThrough) {
    int total = 0;
    int sent;
    do {
      sent = QuarkusTransaction.requiringNew().call(() -> sendBatch(warehouse, answeredThrough));
      total += sent;
    } while (sent == BATCH);
    if (total > 0) {
      Log.warnf("Sent %d lost requests to %s again", total, warehouse);
    }
  }

  /**
   * The margin of two seconds allows for replicas, which keep the order of messages only roughly. A
   * run of bad luck must not delay a good request, so only after six tries does it start to double,
   * up to eight minutes, for a request that the warehouse cannot take.
   */
  private int sendBatch(Region warehouse, Instant answeredThrough) {
    List<UUID> orderIds =
        sql.query(
            """
            UPDATE shipments SET asked_at = ?, times_asked = times_asked + 1
            WHERE (order_id, id) IN (
              SELECT order_id, id FROM shipments
              WHERE warehouse = ? AND asked_at < ?
                AND asked_at + interval '1 second' * 2 ^ least(greatest(times_asked - 5, 1), 9) < ?
              ORDER BY asked_at LIMIT ? FOR UPDATE SKIP LOCKED)
            RETURNING order_id
            """,
            row -> row.getObject(1, UUID.class),
            clock.instant(),
            warehouse.name(),
            answeredThrough,
            answeredThrough,
            BATCH);
    outbox.send(
        orders.withIds(orderIds).stream()
            .flatMap(order -> order.openRequests().stream())
            .filter(request -> request.warehouse().equals(warehouse))
            .toList());
    return orderIds.size();
  }
}
