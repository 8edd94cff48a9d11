package io.sifang.order.dispatch;

import static io.sifang.order.routing.Fixtures.EAST;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.StockLevel;
import io.sifang.model.message.StockChanged;
import io.sifang.order.tracking.WarehouseReports;
import io.sifang.support.database.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts the rows that the database reads, in a transaction that is rolled back. */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class StaleStatisticsTest {
  private static final int HELD = 400;

  @Inject Sql sql;
  @Inject WarehouseReports warehouses;

  @Test
  void aCountOfOtherSkusDoesNotReadTheHeldOrders() {
    QuarkusTransaction.begin();
    try {
      sql.one("SELECT openings FROM board WHERE one_row FOR UPDATE", row -> row.getLong(1));
      sql.update("UPDATE orders SET hold = NULL WHERE hold IS NOT NULL");
      store(3_000, "ACCEPTED", null);
      sql.update("ANALYZE orders");
      store(HELD, "ON_HOLD", "{\"reason\": \"OUT_OF_STOCK\", \"skus\": [\"AWAITED\"]}");
      List<StockLevel> others =
          IntStream.range(0, 200).mapToObj(i -> new StockLevel("OTHER-" + i, 5, 0)).toList();
      long before = rowsRead();

      warehouses.send(new StockChanged(EAST, others, warehouses.nextNumber()));

      assertThat(rowsRead() - before).isLessThan(HELD + others.size());
    } finally {
      QuarkusTransaction.rollback();
    }
  }

  private void store(int count, String status, String hold) {
    sql.update(
        """
        INSERT INTO orders (id, placed_at, phone_key, version, zones_version, line_count, shop,
                            reference, recipient, address, items, status, hold)
        SELECT gen_random_uuid(), now(), 1, 3, 1, 1, 'stale', gen_random_uuid(), '{}', '{}',
               '[{"sku": "AWAITED", "quantity": 1}]', ?, ?::jsonb
        FROM generate_series(1, ?)
        """,
        status,
        hold,
        count);
  }

  private long rowsRead() {
    return sql.one(
        """
        SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
        WHERE relnamespace = current_schema::regnamespace
        """,
        row -> row.getLong(1));
  }
}
