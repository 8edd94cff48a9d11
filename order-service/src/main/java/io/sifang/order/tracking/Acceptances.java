package io.sifang.order.tracking;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.message.ShipmentChanged;
import io.sifang.support.database.Sql;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** Marks shipments and their orders as accepted, a batch in one statement. */
@Singleton
class Acceptances {
  private final Sql sql;
  private final Clock clock;

  Acceptances(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  void record(List<ShipmentChanged> events) {
    if (events.isEmpty()) {
      return;
    }
    sql.update(
        """
        WITH answered AS (
          UPDATE shipments s SET status = 'ACCEPTED', version = e.version, asked_at = NULL
          FROM unnest(?::uuid[], ?::uuid[], ?::text[], ?::int[]) AS e (order_id, id, warehouse, version)
          WHERE (s.order_id, s.id) = (e.order_id, e.id) AND s.warehouse || '' = e.warehouse
            AND s.version < e.version
          RETURNING s.order_id, s.warehouse),
        accepted AS (
          UPDATE orders o SET status = 'ACCEPTED', version = o.version + 1
          FROM answered a WHERE o.id = a.order_id
          RETURNING o.id, o.version, a.warehouse)
        INSERT INTO steps (order_id, version, at, actor, event, why)
        SELECT id, version, ?, 'warehouse:' || warehouse, 'ACCEPTED', warehouse || ' has stored the shipment'
        FROM accepted
        """,
        column(events, ShipmentChanged::orderId),
        column(events, ShipmentChanged::shipmentId),
        column(events, ShipmentChanged::warehouse),
        column(events, ShipmentChanged::version),
        clock.instant());
  }
}
