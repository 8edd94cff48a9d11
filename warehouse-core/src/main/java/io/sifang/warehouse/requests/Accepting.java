package io.sifang.warehouse.requests;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.database.Sql;
import io.sifang.support.json.Json;
import io.sifang.support.outbox.Outbox;
import io.sifang.warehouse.events.EventCounter;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Stores each shipment once, and answers every request, a repeat too, with the stored state. */
@Singleton
class Accepting {
  private final Sql sql;
  private final Json json;
  private final EventCounter counter;
  private final ShipmentEvents events;
  private final Outbox outbox;
  private final Clock clock;

  Accepting(
      Sql sql, Json json, EventCounter counter, ShipmentEvents events, Outbox outbox, Clock clock) {
    this.sql = sql;
    this.json = json;
    this.counter = counter;
    this.events = events;
    this.outbox = outbox;
    this.clock = clock;
  }

  void accept(List<ShipmentRequested> requests) {
    if (requests.isEmpty()) {
      return;
    }
    Map<UUID, ShipmentRequested> byId = new LinkedHashMap<>();
    requests.forEach(request -> byId.putIfAbsent(request.shipmentId(), request));
    Collection<ShipmentRequested> distinct = byId.values();
    outbox.send(
        sql.query(
            """
            INSERT INTO shipments (id, order_id, shop, reference, region, recipient, address, items,
                                   line_count, event_number, status, version, accepted_at)
            SELECT id, order_id, shop, reference, region, recipient, address, items,
                   line_count, ? + position - 1, 'ACCEPTED', 1, ?
            FROM unnest(?::uuid[], ?::uuid[], ?::text[], ?::text[], ?::text[],
                        ?::json[], ?::json[], ?::json[], ?::int[]) WITH ORDINALITY
              AS request (id, order_id, shop, reference, region, recipient, address, items,
                          line_count, position)
            ON CONFLICT (id) DO UPDATE SET event_number = excluded.event_number
            RETURNING shipments.*
            """,
            events::read,
            counter.take(distinct.size()),
            clock.instant(),
            column(distinct, ShipmentRequested::shipmentId),
            column(distinct, ShipmentRequested::orderId),
            column(distinct, ShipmentRequested::shop),
            column(distinct, ShipmentRequested::reference),
            column(distinct, ShipmentRequested::region),
            column(distinct, request -> json.write(request.recipient())),
            column(distinct, request -> json.write(request.address())),
            column(distinct, request -> json.write(request.items())),
            column(distinct, request -> request.items().size())));
  }
}
