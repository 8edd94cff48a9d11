package io.sifang.order.orders.persistence;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Address;
import io.sifang.model.Consignee;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.orders.Lateness;
import io.sifang.order.orders.OrderStatus;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Reads single facts about many orders, without loading them. */
@Singleton
public class OrderQueries {
  private final Sql sql;
  private final Json json;

  /** A parcel of this order has the tracking number of one that left another warehouse. */
  public record SharedNumber(
      UUID orderId,
      Consignee consignee,
      String number,
      Region otherWarehouse,
      Consignee otherConsignee) {}

  OrderQueries(Sql sql, Json json) {
    this.sql = sql;
    this.json = json;
  }

  /** The orders that a person must look at. Counting stops at {@code max}. */
  public int countFlagged(int max) {
    return sql.one(
        "SELECT count(*) FROM (SELECT FROM orders WHERE attention IS NOT NULL LIMIT ?) found",
        row -> row.getInt(1),
        max);
  }

  /**
   * Counting stops at {@code max}. The statuses are those of the index {@code orders_by_ship_by}.
   */
  public int count(Lateness lateness, Instant now, int max) {
    return sql.one(
        """
        SELECT count(*) FROM (
          SELECT FROM orders
          WHERE ship_by >= ?::timestamptz AND ship_by < ?::timestamptz AND %s
          ORDER BY ship_by LIMIT ?) found
        """
            .formatted(OrderSearch.IS_OPEN),
        row -> row.getInt(1),
        lateness.from(now).map(Instant::toString).orElse("-infinity"),
        lateness.until(now).toString(),
        max);
  }

  /** For each of these shipped parcels, a few with its number from other warehouses. */
  public List<SharedNumber> sharingNumbersWith(List<ShipmentChanged> shipped) {
    return sql.query(
        """
        SELECT mine.id, mine.recipient, mine.address, scan.number, twin.*
        FROM unnest(?::uuid[], ?::text[], ?::text[]) AS scan (order_id, warehouse, number),
        LATERAL (
          SELECT s.warehouse, o.recipient, o.address FROM shipments s JOIN orders o ON o.id = s.order_id
          WHERE s.tracking IS NOT NULL
          AND tracking_key(s.tracking->>'trackingNumber') = tracking_key(scan.number)
          AND s.warehouse <> scan.warehouse LIMIT 10) twin,
        LATERAL (SELECT id, recipient, address FROM orders WHERE id = scan.order_id OFFSET 0) mine
        """,
        row ->
            new SharedNumber(
                row.getObject(1, UUID.class),
                consignee(row.getString(2), row.getString(3)),
                row.getString(4),
                new Region(row.getString(5)),
                consignee(row.getString(6), row.getString(7))),
        Sql.column(shipped, ShipmentChanged::orderId),
        Sql.column(shipped, ShipmentChanged::warehouse),
        Sql.column(shipped, event -> requireNonNull(event.tracking()).trackingNumber()));
  }

  private Consignee consignee(String recipient, String address) {
    return new Consignee(json.read(recipient, Recipient.class), json.read(address, Address.class));
  }

  /** The shops that have an order. It reads one index entry for each shop. */
  public List<String> shops() {
    return sql.query(
        """
        WITH RECURSIVE shops (name) AS (
            SELECT min(shop) FROM orders
            UNION ALL
            SELECT (SELECT min(shop) FROM orders WHERE shop > name) FROM shops WHERE name IS NOT NULL)
        SELECT name FROM shops WHERE name IS NOT NULL
        """,
        row -> row.getString(1));
  }

  /** The orders of one status that this warehouse has yet to ship, oldest first. */
  public List<UUID> unshippedAt(Region warehouse, OrderStatus status, UUID after, int limit) {
    return sql.query(
        """
        SELECT id FROM orders o WHERE status = ? AND id > ? AND EXISTS (
          SELECT FROM shipments s WHERE s.order_id = o.id AND s.warehouse = ?
          AND s.status IN ('PENDING', 'ACCEPTED') OFFSET 0)
        ORDER BY id LIMIT ?
        """,
        row -> row.getObject(1, UUID.class),
        status.name(),
        after,
        warehouse.name(),
        limit);
  }
}
