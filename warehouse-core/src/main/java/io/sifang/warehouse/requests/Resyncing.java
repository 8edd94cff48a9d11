package io.sifang.warehouse.requests;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.message.EventRange;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.support.database.Sql;
import io.sifang.support.outbox.Outbox;
import io.sifang.warehouse.events.EventCounter;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** Reports again, under new numbers, the shipments whose latest event was lost. */
@Singleton
class Resyncing {
  /** Bounds one transaction. The order service asks again for the rest. */
  private static final int MOST_NUMBERS = 10_000;

  private final Sql sql;
  private final EventCounter counter;
  private final ShipmentEvents events;
  private final Outbox outbox;

  Resyncing(Sql sql, EventCounter counter, ShipmentEvents events, Outbox outbox) {
    this.sql = sql;
    this.counter = counter;
    this.events = events;
    this.outbox = outbox;
  }

  void answer(ResyncRequested request) {
    long latest = counter.lock();
    List<EventRange> replaced = firstNumbersOf(request.missing(), latest);
    List<ShipmentChanged> repeats =
        sql.query(
            """
            UPDATE shipments SET event_number = ? + lost.position
            FROM (SELECT id AS lost_id, row_number() OVER () AS position FROM (
                    SELECT DISTINCT id FROM unnest(?::bigint[], ?::bigint[]) AS gap (first, last)
                    JOIN shipments ON event_number BETWEEN first AND last) ids) lost
            WHERE id = lost_id
            RETURNING id, order_id, shop, region, status, version, event_number
            """,
            events::read,
            latest,
            column(replaced, EventRange::first),
            column(replaced, EventRange::last));
    long own = counter.take(repeats.size() + 1) + repeats.size();
    outbox.send(repeats);
    outbox.send(List.of(new Resynced(request.warehouse(), request.askedAt(), replaced, own)));
  }

  private static List<EventRange> firstNumbersOf(List<EventRange> missing, long latest) {
    List<EventRange> taken = new ArrayList<>();
    long room = MOST_NUMBERS;
    for (EventRange range : missing) {
      if (room > 0 && range.first() <= latest) {
        long last = Math.min(Math.min(range.last(), latest), range.first() + room - 1);
        taken.add(new EventRange(range.first(), last));
        room -= last - range.first() + 1;
      }
    }
    return taken;
  }
}
