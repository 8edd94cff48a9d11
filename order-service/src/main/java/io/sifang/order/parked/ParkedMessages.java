package io.sifang.order.parked;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import io.sifang.model.BrokerNames;
import io.sifang.support.broker.Envelope;
import io.sifang.support.database.Sql;
import io.sifang.support.inbox.Parking;
import io.sifang.support.outbox.Outbox;
import io.sifang.support.paging.Conditions;
import io.sifang.support.paging.Page;
import io.sifang.support.paging.Paging;
import io.sifang.support.problems.Problems;
import io.sifang.support.time.Ids;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Keeps, lists, replays and discards parked messages. */
@Singleton
public class ParkedMessages implements PanacheRepositoryBase<ParkedMessage, UUID> {
  private static final Set<String> REPLAYABLE = Set.of(BrokerNames.ORDERS, BrokerNames.EVENTS);

  private final Sql sql;
  private final Outbox outbox;
  private final Ids ids;
  private final Clock clock;

  ParkedMessages(Sql sql, Outbox outbox, Ids ids, Clock clock) {
    this.sql = sql;
    this.outbox = outbox;
    this.ids = ids;
    this.clock = clock;
  }

  public void keep(Parking parking) {
    Envelope message = parking.original();
    sql.update(
        """
        INSERT INTO parked (id, exchange, routing_key, body, cause, parked_at, fingerprint, times)
        SELECT *, sha256(convert_to(exchange || ' ' || routing_key || ' ', 'UTF8') || body), 1
        FROM (VALUES (?, ?, ?, ?, ?, ?)) AS message (id, exchange, routing_key, body, cause, at)
        ON CONFLICT (fingerprint) DO UPDATE SET times = parked.times + 1
        """,
        ids.next(),
        storable(message.exchange()),
        storable(message.routingKey()),
        message.body(),
        storable(parking.cause()),
        clock.instant());
  }

  /** PostgreSQL has no NUL in text, and even the oddest message must be parkable. */
  private static String storable(String text) {
    return text.replace('\0', '\uFFFD');
  }

  public Page<ParkedView> page(Paging paging) {
    Conditions where = new Conditions().and("id > ?", paging.cursor());
    Page<UUID> found =
        paging.cut(
            sql.query(
                "SELECT id, octet_length(body) / 500 FROM parked WHERE %s ORDER BY id LIMIT %d"
                    .formatted(where.clause(), paging.lookAhead()),
                row -> new Paging.Entry(row.getObject(1, UUID.class), row.getInt(2)),
                where.arguments()));
    return new Page<>(list("id in ?1", Sort.ascending("id"), found.items()), found.next())
        .map(ParkedView::of);
  }

  /** Sends it on its original way. If it fails again, it is parked again. */
  public void replay(UUID id) {
    ParkedMessage message = locked(id);
    // Publishing to an exchange that is missing or forbidden would stall the whole outbox.
    if (!REPLAYABLE.contains(message.exchange)) {
      throw Problems.conflict("The message came by none of Sifang's exchanges; delete it instead");
    }
    outbox.forward(
        List.of(new Envelope(message.exchange, message.routingKey, Map.of(), message.body)));
    delete(message);
  }

  public void discard(UUID id) {
    delete(locked(id));
  }

  private ParkedMessage locked(UUID id) {
    return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
        .orElseThrow(() -> Problems.notFound("No parked message has this id"));
  }
}
