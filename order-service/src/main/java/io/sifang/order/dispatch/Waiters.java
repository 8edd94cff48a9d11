package io.sifang.order.dispatch;

import static io.sifang.support.database.Sql.column;

import io.sifang.order.capacity.Capacity;
import io.sifang.support.database.Sql;
import jakarta.inject.Singleton;
import java.util.Set;

/** Turns new room or stock into an opening, if any held order is waiting for it. */
@Singleton
class Waiters {
  private final Sql sql;

  Waiters(Sql sql) {
    this.sql = sql;
  }

  void promiseGains(Capacity capacity, Openings openings) {
    if (capacity.workloads().anyOpened() && anyWaitsForAWarehouse()) {
      capacity.workloads().promiseOpened(openings.add());
    }
    Set<String> awaited = awaitedAmong(capacity.stock().arrived());
    if (!awaited.isEmpty()) {
      capacity.stock().promiseArrived(awaited, openings.add());
    }
  }

  /** Stock may have arrived while every warehouse was closed, so those holds count too. */
  private boolean anyWaitsForAWarehouse() {
    return sql.one(
        "SELECT EXISTS (SELECT FROM orders WHERE hold IS NOT NULL AND "
            + "hold->>'reason' IN ('NO_WAREHOUSE', 'OUT_OF_STOCK'))",
        row -> row.getBoolean(1));
  }

  /** The count keeps the planner on the index of SKUs; for EXISTS it would bet on an early hit. */
  private Set<String> awaitedAmong(Set<String> skus) {
    return skus.isEmpty()
        ? Set.of()
        : Set.copyOf(
            sql.query(
                """
                SELECT sku FROM unnest(?::text[]) AS sku WHERE 0 < (
                  SELECT count(*) FROM orders WHERE hold IS NOT NULL AND hold->'skus' @> to_jsonb(sku))
                """,
                row -> row.getString(1),
                (Object) column(skus, sku -> sku)));
  }
}
