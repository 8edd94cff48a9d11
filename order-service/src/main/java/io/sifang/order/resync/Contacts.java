package io.sifang.order.resync;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.sifang.model.Region;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.NumberedEvent;
import io.sifang.model.message.Report;
import io.sifang.model.message.Resynced;
import io.sifang.support.database.Sql;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Keeps, for each warehouse, the set of event numbers received. */
@Singleton
public class Contacts {
  private static final int MOST_GAPS = 2_000;

  private final Sql sql;
  private final Clock clock;

  Contacts(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** In the transaction that acts on the reports. Rows are locked by name, against deadlock. */
  public void heard(List<Report> reports) {
    reports.stream()
        .collect(
            groupingBy(Report::warehouse, () -> new TreeMap<>(comparing(Region::name)), toList()))
        .forEach(this::heard);
  }

  private void heard(Region warehouse, List<Report> reports) {
    StringJoiner received = new StringJoiner(",", "{", "}");
    Long announced = null;
    Instant answeredThrough = null;
    for (Report report : reports) {
      if (report instanceof Heartbeat heartbeat) {
        announced = heartbeat.latestEventNumber();
      } else if (report instanceof NumberedEvent event) {
        received.add("[" + event.eventNumber() + "," + event.eventNumber() + "]");
      }
      if (report instanceof Resynced answer) {
        answer.replaced().forEach(gap -> received.add("[" + gap.first() + "," + gap.last() + "]"));
        answeredThrough = answer.askedAt();
      }
    }
    sql.write(
        """
        UPDATE contacts SET received = received + ?::int8multirange, heard_at = ?,
          announced = coalesce(?::bigint, announced),
          answered_through = greatest(answered_through, ?::timestamptz)
        WHERE warehouse = ?
        """,
        received.toString(),
        clock.instant(),
        announced,
        answeredThrough,
        warehouse.name());
  }

  /** Locks the contact until the commit, so that only one replica acts on it. */
  Contact check(Region warehouse, Instant now) {
    sql.update(
        "INSERT INTO contacts (warehouse) VALUES (?) ON CONFLICT DO NOTHING", warehouse.name());
    List<EventRange> missing =
        sql.query(
            """
            SELECT lower(gap), upper(gap) - 1
            FROM (SELECT * FROM contacts WHERE warehouse = ? FOR UPDATE) contact,
                 unnest(int8multirange(int8range(1, due + 1)) - received) AS gap
            LIMIT ?
            """,
            row -> new EventRange(row.getLong(1), row.getLong(2)),
            warehouse.name(),
            MOST_GAPS);
    return sql.one(
        """
        UPDATE contacts c SET due = greatest(announced, upper(received) - 1) WHERE warehouse = ?
        RETURNING
          coalesce((SELECT min(asked_at) FROM shipments
                    WHERE warehouse = c.warehouse AND asked_at IS NOT NULL), ?),
          coalesce(heard_at, 'epoch'), coalesce(resync_asked_at, 'epoch'),
          coalesce(answered_through, 'epoch')
        """,
        row ->
            new Contact(
                warehouse,
                missing,
                row.getTimestamp(1).toInstant(),
                row.getTimestamp(2).toInstant(),
                row.getTimestamp(3).toInstant(),
                row.getTimestamp(4).toInstant()),
        warehouse.name(),
        now);
  }

  void asked(Region warehouse, Instant now) {
    sql.update(
        "UPDATE contacts SET resync_asked_at = ? WHERE warehouse = ?", now, warehouse.name());
  }
}
