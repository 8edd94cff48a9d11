package io.sifang.order.orders;

import static io.sifang.support.database.Sql.column;

import io.sifang.support.database.Sql;
import io.sifang.support.json.Json;
import io.sifang.support.outbox.Outbox;
import jakarta.inject.Singleton;
import java.util.List;

/** Stores any number of new orders, with their requests to the warehouses, in four statements. */
@Singleton
public class NewOrders {
  private final Sql sql;
  private final Json json;
  private final History history;
  private final Outbox outbox;

  NewOrders(Sql sql, Json json, History history, Outbox outbox) {
    this.sql = sql;
    this.json = json;
    this.history = history;
    this.outbox = outbox;
  }

  public void store(List<Order> orders) {
    if (orders.isEmpty()) {
      return;
    }
    insertOrders(orders);
    insertShipments(orders.stream().flatMap(order -> order.shipments.stream()).toList());
    history.record(orders);
    outbox.send(orders.stream().flatMap(order -> order.openRequests().stream()).toList());
  }

  /** Sorted, so that two replicas that race for the same references cannot deadlock. */
  private void insertOrders(List<Order> orders) {
    sql.update(
        """
        INSERT INTO orders (id, shop, reference, status, version, recipient, address, items,
                            line_count, place, hold, placed_at)
        SELECT * FROM unnest(?::uuid[], ?::text[] COLLATE "C", ?::text[] COLLATE "C", ?::text[],
                             ?::int[], ?::json[], ?::json[], ?::json[], ?::int[], ?::json[],
                             ?::json[], ?::timestamptz[])
        ORDER BY 3, 2
        """,
        column(orders, order -> order.id),
        column(orders, order -> order.shop),
        column(orders, order -> order.reference),
        column(orders, order -> order.status),
        column(orders, order -> order.version),
        column(orders, order -> json.write(order.recipient)),
        column(orders, order -> json.write(order.address)),
        column(orders, order -> json.write(order.items)),
        column(orders, order -> order.items.size()),
        column(orders, order -> json.writeIfAny(order.place)),
        column(orders, order -> json.writeIfAny(order.hold)),
        column(orders, order -> order.placedAt));
  }

  private void insertShipments(List<Shipment> shipments) {
    sql.update(
        """
        INSERT INTO shipments (id, order_id, region, warehouse, items, reason, asked_at,
                               status, version, times_asked)
        SELECT *, 'PENDING', 0, 1 FROM unnest(?::uuid[], ?::uuid[], ?::text[], ?::text[],
                                              ?::json[], ?::text[], ?::timestamptz[])
        """,
        column(shipments, shipment -> shipment.id),
        column(shipments, shipment -> shipment.order.id),
        column(shipments, shipment -> shipment.region),
        column(shipments, shipment -> shipment.warehouse),
        column(shipments, shipment -> json.write(shipment.items)),
        column(shipments, shipment -> shipment.reason),
        column(shipments, shipment -> shipment.askedAt));
  }
}
