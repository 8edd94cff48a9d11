package io.sifang.order.orders.persistence;

import static io.sifang.support.persistence.Sql.column;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.OrderEventsRecorded;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.OrderStatus;
import io.sifang.order.orders.ShipmentStep;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The fast path for shipping in bulk: the only shipment of an order leaves. An accepted order at
 * version 3 has been placed, routed and accepted and nothing else, so it need not be loaded. {@code
 * DeparturesTest} checks that this stores the same as the order's own rule.
 */
@Singleton
public class Departures {
  private final Sql sql;
  private final Json json;
  private final History history;
  private final Clock clock;

  Departures(Sql sql, Json json, History history, Clock clock) {
    this.sql = sql;
    this.json = json;
    this.history = history;
    this.clock = clock;
  }

  /**
   * Returns the events that it has stored, and ignores all others, also those whose tracking number
   * is on a further parcel. The caller has locked the orders, and lowers the warehouses' workloads.
   */
  public List<ShipmentChanged> record(List<ShipmentChanged> events) {
    Map<UUID, ShipmentChanged> plain = plainAmong(events);
    if (plain.isEmpty()) {
      return List.of();
    }
    Instant now = clock.instant();
    // Only the primary keys and the index of numbers can serve these conditions.
    List<OrderEventsRecorded.Entry> entries =
        sql.query(
            """
            WITH plain AS (
              UPDATE orders o SET status = 'SHIPPED', version = 4
              FROM unnest(?::uuid[], ?::uuid[], ?::text[], ?::json[])
                AS e (order_id, id, warehouse, tracking)
              WHERE o.id = e.order_id AND o.version = 3 AND o.status || '' = 'ACCEPTED'
                AND o.fenced_version IS NULL
                AND e.warehouse = (SELECT warehouse FROM shipments
                                   WHERE order_id = e.order_id AND id = e.id AND version = 1)
                AND NOT EXISTS (
                  SELECT FROM shipments WHERE tracking IS NOT NULL
                    AND tracking_key(tracking->>'trackingNumber')
                      = tracking_key(e.tracking->>'trackingNumber') OFFSET 0)
              RETURNING e.order_id, e.id, e.tracking, o.shop, o.reference)
            UPDATE shipments s SET status = 'SHIPPED', version = 2, tracking = p.tracking
            FROM plain p WHERE s.order_id = p.order_id AND s.id = p.id
            RETURNING s.id, p.shop, p.reference, s.region, s.sent_at
            """,
            row -> entryOf(requireNonNull(plain.get(row.getObject(1, UUID.class))), row, now),
            column(plain.values(), ShipmentChanged::orderId),
            column(plain.values(), ShipmentChanged::shipmentId),
            column(plain.values(), ShipmentChanged::warehouse),
            column(plain.values(), event -> json.writeIfAny(event.tracking())));
    history.add(entries);
    return entries.stream()
        .map(entry -> requireNonNull(plain.get(entry.event().shipmentId())))
        .toList();
  }

  /** By shipment: the scans that follow an acceptance, with a number that no other event has. */
  private static Map<UUID, ShipmentChanged> plainAmong(List<ShipmentChanged> events) {
    return events.stream()
        .filter(event -> event.tracking() != null)
        .collect(groupingBy(event -> requireNonNull(event.tracking()).numberKey()))
        .values()
        .stream()
        .filter(sharing -> sharing.size() == 1)
        .map(alone -> alone.get(0))
        .filter(
            event ->
                event.status() == ShipmentStatus.SHIPPED
                    && event.version() == 2
                    && event.hold() == null
                    && event.journey() == null
                    && event.replacement() == null)
        .collect(toMap(ShipmentChanged::shipmentId, event -> event, (first, repeat) -> first));
  }

  private static OrderEventsRecorded.Entry entryOf(
      ShipmentChanged event, ResultSet row, Instant now) throws SQLException {
    ShipmentStep step = ShipmentStep.to(ShipmentStatus.SHIPPED, event);
    Tracking tracking = requireNonNull(event.tracking());
    return new OrderEventsRecorded.Entry(
        event.orderId(),
        new OrderKey(row.getString(2), row.getString(3)),
        new OrderEvent(
            4,
            now,
            step.by(),
            step.type(),
            step.why(),
            OrderStatus.SHIPPED,
            event.shipmentId(),
            new Region(row.getString(4)),
            tracking.carrier(),
            tracking.trackingNumber(),
            null),
        row.getTimestamp(5).toInstant());
  }
}
