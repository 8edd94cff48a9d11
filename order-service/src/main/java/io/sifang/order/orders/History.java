package io.sifang.order.orders;

import static io.sifang.support.database.Sql.column;

import io.sifang.support.database.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** The steps of each order. They are only ever added to. */
@Singleton
public class History {
  private final Sql sql;

  private record Row(Order order, Step step) {}

  History(Sql sql) {
    this.sql = sql;
  }

  void record(Collection<Order> orders) {
    List<Row> rows =
        orders.stream()
            .flatMap(order -> order.newSteps.stream().map(step -> new Row(order, step)))
            .toList();
    sql.update(
        """
        INSERT INTO steps (order_id, version, at, actor, event, why)
        SELECT * FROM unnest(?::uuid[], ?::int[], ?::timestamptz[], ?::text[], ?::text[], ?::text[])
        """,
        column(rows, row -> row.order.id),
        column(rows, row -> row.step.version()),
        column(rows, row -> row.step.at()),
        column(rows, row -> row.step.by()),
        column(rows, row -> row.step.event()),
        column(rows, row -> row.step.why()));
  }

  public List<Step> of(UUID orderId) {
    return sql.query(
        "SELECT version, at, actor, event, why FROM steps WHERE order_id = ? ORDER BY version",
        row ->
            new Step(
                row.getInt(1),
                row.getTimestamp(2).toInstant(),
                row.getString(3),
                Step.Event.valueOf(row.getString(4)),
                row.getString(5)),
        orderId);
  }
}
