package io.sifang.order.dispatch;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.Region;
import io.sifang.order.capacity.StockHint;
import io.sifang.order.capacity.StockHints;
import io.sifang.support.database.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Reads and writes stock hints. */
@Singleton
class HintTable {
  private final Sql sql;

  HintTable(Sql sql) {
    this.sql = sql;
  }

  StockHints of(Set<String> skus) {
    return new StockHints(
        skus.isEmpty()
            ? List.of()
            : sql.query(
                """
                SELECT sku, warehouse, reported, version, sent, promised_at FROM stock_hints
                WHERE sku = ANY (?::text[])
                """,
                row ->
                    new StockHint(
                        row.getString(1),
                        new Region(row.getString(2)),
                        row.getLong(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6)),
                (Object) column(skus, sku -> sku)));
  }

  void write(List<StockHint> hints) {
    if (hints.isEmpty()) {
      return;
    }
    sql.write(
        """
        INSERT INTO stock_hints (sku, warehouse, reported, version, sent, promised_at)
        SELECT * FROM unnest(?::text[], ?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[])
        ON CONFLICT (sku, warehouse) DO UPDATE SET reported = excluded.reported,
          version = excluded.version, sent = excluded.sent, promised_at = excluded.promised_at
        """,
        column(hints, StockHint::sku),
        column(hints, StockHint::warehouse),
        column(hints, StockHint::reported),
        column(hints, StockHint::version),
        column(hints, StockHint::sent),
        column(hints, StockHint::promisedAt));
  }
}
