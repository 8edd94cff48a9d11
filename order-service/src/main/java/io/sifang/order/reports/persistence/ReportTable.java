package io.sifang.order.reports.persistence;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.Region;
import io.sifang.order.orders.persistence.ShippedSteps;
import io.sifang.order.reports.counts.Count;
import io.sifang.order.reports.counts.ReportScope;
import io.sifang.order.reports.counts.Tallies;
import io.sifang.order.reports.counts.Tally;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Conditions;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sums of each day, shop and warehouse, and how far into each shop's steps they reach. */
@Singleton
public class ReportTable {
  /** Lies before every step. */
  public static final ShippedSteps.Key START = new ShippedSteps.Key(0, new UUID(0, 0), 0);

  private static final String ADD =
      """
      INSERT INTO report_days (shop, day, warehouse, hold_reason, %s)
      SELECT ?, * FROM unnest(?::date[], ?::text[], ?::text[], %s)
      ON CONFLICT (day, shop, warehouse, hold_reason) DO UPDATE SET %s
      """
          .formatted(
              eachCount("%s"),
              eachCount("?::bigint[]"),
              eachCount("%1$s = report_days.%1$s + excluded.%1$s"));

  /** A row is of one day, or else of one shop, warehouse and reason over all the days. */
  private static final String SUMS =
      """
      SELECT day::text, shop, warehouse, hold_reason, %s FROM report_days WHERE %%s
      GROUP BY GROUPING SETS (day, (shop, warehouse, hold_reason))
      """
          .formatted(eachCount("sum(%1$s) AS %1$s"));

  private final Sql sql;

  /** The sums of one scope: in all, and by each of four keys in their order. */
  public record Sums(
      Tally total,
      Map<String, Tally> byDay,
      Map<String, Tally> byShop,
      Map<String, Tally> byWarehouse,
      Map<String, Tally> byHoldReason) {}

  private record Row(
      @Nullable String day, String shop, String warehouse, String holdReason, Tally tally) {
    void addTo(Sums sums) {
      if (day != null) {
        sums.byDay.put(day, tally);
        return;
      }
      sums.total.add(tally);
      sums.byShop.computeIfAbsent(shop, key -> new Tally()).add(tally);
      sums.byWarehouse.computeIfAbsent(warehouse, key -> new Tally()).add(tally);
      sums.byHoldReason.computeIfAbsent(holdReason, key -> new Tally()).add(tally);
    }
  }

  ReportTable(Sql sql) {
    this.sql = sql;
  }

  /** The last step that is counted, by shop. */
  public Map<String, ShippedSteps.Key> cursors() {
    return sql
        .query(
            "SELECT shop, transaction, order_id, version FROM report_cursors",
            row ->
                Map.entry(
                    row.getString(1),
                    new ShippedSteps.Key(
                        row.getLong(2), row.getObject(3, UUID.class), row.getInt(4))))
        .stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /**
   * Adds what the steps between two keys have brought, in the caller's transaction. If somebody
   * else has counted from the first key meanwhile, it adds nothing and returns false.
   */
  public boolean add(
      String shop,
      ShippedSteps.Key after,
      ShippedSteps.Key last,
      Map<Tallies.Cell, Tally> amounts) {
    int moved =
        sql.update(
            """
            INSERT INTO report_cursors AS old VALUES (?, ?, ?, ?) ON CONFLICT (shop) DO UPDATE
            SET transaction = excluded.transaction, order_id = excluded.order_id, version = excluded.version
            WHERE (old.transaction, old.order_id, old.version) = (?, ?, ?)
            """,
            shop,
            last.transaction(),
            last.orderId(),
            last.version(),
            after.transaction(),
            after.orderId(),
            after.version());
    if (moved > 0 && !amounts.isEmpty()) {
      add(shop, amounts);
    }
    return moved > 0;
  }

  private void add(String shop, Map<Tallies.Cell, Tally> amounts) {
    List<Object> columns = new ArrayList<>(List.of(shop));
    columns.add(Sql.column(amounts.keySet(), Tallies.Cell::day));
    columns.add(Sql.column(amounts.keySet(), Tallies.Cell::warehouse));
    columns.add(Sql.column(amounts.keySet(), Tallies.Cell::holdReason));
    for (Count count : Count.values()) {
      columns.add(Sql.column(amounts.values(), tally -> tally.of(count)));
    }
    sql.update(ADD, columns.toArray());
  }

  public Sums sumsOf(ReportScope scope) {
    Conditions where =
        new Conditions()
            .andWith("day BETWEEN ? AND ?", scope.from(), scope.to())
            .andIn("shop", scope.shops())
            .and("warehouse = ?", scope.warehouse().map(Region::name));
    Sums sums =
        new Sums(new Tally(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    for (Row row :
        sql.query(SUMS.formatted(where.clause()), ReportTable::rowIn, where.arguments())) {
      row.addTo(sums);
    }
    return sums;
  }

  private static Row rowIn(ResultSet row) throws SQLException {
    Tally tally = new Tally();
    for (Count count : Count.values()) {
      tally.add(count, row.getLong(columnOf(count)));
    }
    return new Row(row.getString(1), row.getString(2), row.getString(3), row.getString(4), tally);
  }

  private static String eachCount(String format) {
    return Stream.of(Count.values())
        .map(count -> format.formatted(columnOf(count)))
        .collect(joining(", "));
  }

  private static String columnOf(Count count) {
    return count.name().toLowerCase(Locale.ROOT);
  }
}
