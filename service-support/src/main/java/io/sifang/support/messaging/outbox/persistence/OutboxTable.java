package io.sifang.support.messaging.outbox.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.support.json.Json;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.persistence.Sql;
import io.sifang.support.persistence.StatementPipeline;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** The outbox's rows. Each belongs to a lane, and a lane is sent in the order of its ids. */
@Singleton
public class OutboxTable {
  public static final int MAX_ROWS = 1_000;
  private static final int MAX_BYTES = 2 << 20;

  /** Autovacuum comes once a minute at best, and until then each batch has to skip dead rows. */
  private static final int ROWS_BETWEEN_VACUUMS = 5_000;

  private final Sql sql;
  private final Json json;
  private final Event<RowsAdded> added;
  private final AtomicInteger rowsSinceVacuum = new AtomicInteger();

  public record Row(long id, Instant createdAt, Envelope envelope) {}

  /** The oldest row of a lane. */
  public record Head(String lane, long id, Instant createdAt) {}

  /** Fired in the transaction that adds rows to these lanes. Its commit wakes the relay. */
  public record RowsAdded(Set<String> lanes) {}

  private static final class Headers extends HashMap<String, String> {}

  OutboxTable(Sql sql, Json json, Event<RowsAdded> added) {
    this.sql = sql;
    this.json = json;
    this.added = added;
  }

  /** Adds each message to the lane at the same position in {@code lanes}. */
  public void add(
      List<Envelope> messages, List<String> lanes, Instant now, StatementPipeline pipeline) {
    pipeline.update(
        "INSERT INTO outbox (created_at, lane, exchange, routing_key, headers, body) SELECT ?, "
            + Sql.rowsOf("text text text text bytea"),
        now,
        column(lanes, lane -> lane),
        column(messages, Envelope::exchange),
        column(messages, Envelope::routingKey),
        column(
            messages,
            message -> message.headers().isEmpty() ? null : json.write(message.headers())),
        messages.stream().map(Envelope::body).toArray(byte[][]::new));
    added.fire(new RowsAdded(Set.copyOf(lanes)));
  }

  /**
   * Adds a message ahead of all others, by giving it a negative id. It takes the time of the row
   * that it displaces as the lane's head, so that the lane's age stays true.
   */
  public void addUrgent(String lane, Envelope message, Instant now) {
    sql.update(
        """
        INSERT INTO outbox (id, lane, created_at, exchange, routing_key, body) OVERRIDING SYSTEM VALUE
        VALUES (-nextval('outbox_id_seq'), ?,
          coalesce((SELECT created_at FROM outbox WHERE lane = ? ORDER BY id LIMIT 1), ?), ?, ?, ?)
        """,
        lane,
        lane,
        now,
        message.exchange(),
        message.routingKey(),
        message.body());
    added.fire(new RowsAdded(Set.of(lane)));
  }

  public void hold(String lane) {
    sql.update("INSERT INTO held_lanes VALUES (?) ON CONFLICT DO NOTHING", lane);
  }

  public void release(String lane) {
    if (sql.update("DELETE FROM held_lanes WHERE lane = ?", lane) > 0) {
      added.fire(new RowsAdded(Set.of(lane)));
    }
  }

  public boolean isHeld(String lane) {
    return !sql.query("SELECT FROM held_lanes WHERE lane = ?", row -> true, lane).isEmpty();
  }

  public long lastId() {
    return sql.one("SELECT last_value FROM outbox_id_seq", row -> row.getLong(1));
  }

  /** The oldest row of each lane, by one index probe for each, however long the backlog is. */
  public List<Head> heads() {
    return sql.query(
        """
        WITH RECURSIVE head AS (
          (SELECT lane, id, created_at FROM outbox ORDER BY lane, id LIMIT 1)
          UNION ALL
          SELECT later.* FROM head, LATERAL (
            SELECT lane, id, created_at FROM outbox WHERE lane > head.lane
            ORDER BY lane, id LIMIT 1) later)
        SELECT * FROM head
        """,
        row -> new Head(row.getString(1), row.getLong(2), row.getTimestamp(3).toInstant()));
  }

  /**
   * Deletes and returns a lane's oldest rows that no other replica holds. They are gone only when
   * the transaction commits. That commit does not wait for the disk: losing it merely repeats
   * messages. Rows are deleted by {@code ctid}, which cannot change while they are locked. A lane
   * that is held gives only its urgent rows.
   */
  public List<Row> take(String lane, int limit) {
    return sql.query(
        """
        WITH free AS (
          SELECT ctid, id, octet_length(body) AS size FROM outbox
          WHERE lane = ? AND id < (SELECT lane_limit(?))
          ORDER BY id LIMIT %d FOR UPDATE SKIP LOCKED),
        sized AS (SELECT ctid, sum(size) OVER (ORDER BY id) - size AS bytes_before FROM free),
        taken AS (
          DELETE FROM outbox
          WHERE ctid = ANY (ARRAY(SELECT ctid FROM sized WHERE bytes_before < %d))
          RETURNING id, created_at, exchange, routing_key, headers, body)
        SELECT * FROM taken
        WHERE (SELECT set_config('synchronous_commit', 'off', true)) IS NOT NULL
        ORDER BY id
        """
            .formatted(limit, MAX_BYTES),
        this::read,
        lane,
        lane);
  }

  /** Whether a batch was as large as one can be, so that more may be waiting. */
  public static boolean isFull(List<Row> batch, int limit) {
    return batch.size() == limit
        || batch.stream().mapToInt(row -> row.envelope().body().length).sum() >= MAX_BYTES;
  }

  private Row read(ResultSet row) throws SQLException {
    String headers = row.getString(5);
    return new Row(
        row.getLong(1),
        row.getTimestamp(2).toInstant(),
        new Envelope(
            row.getString(3),
            row.getString(4),
            headers == null ? Map.of() : json.read(headers, Headers.class),
            row.getBytes(6)));
  }

  /** Puts rows that were taken into a lane, in their old order. */
  public void putInto(String lane, List<Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    sql.update(
        """
        INSERT INTO outbox (lane, id, created_at, exchange, routing_key, headers, body)
        OVERRIDING SYSTEM VALUE SELECT ?,
        """
            + Sql.rowsOf("bigint timestamptz text text text bytea"),
        lane,
        column(rows, Row::id),
        column(rows, Row::createdAt),
        column(rows, row -> row.envelope().exchange()),
        column(rows, row -> row.envelope().routingKey()),
        column(rows, row -> json.write(row.envelope().headers())),
        rows.stream().map(row -> row.envelope().body()).toArray(byte[][]::new));
    added.fire(new RowsAdded(Set.of(lane)));
  }

  /** Keeps a lane's newest rows, and returns how many older ones it has deleted. */
  public int trim(String lane, int kept) {
    return sql.update(
        """
        DELETE FROM outbox WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM outbox WHERE lane = ? AND id <= (
            SELECT id FROM outbox WHERE lane = ? ORDER BY id DESC OFFSET ? LIMIT 1)
          FOR UPDATE SKIP LOCKED))
        """,
        lane,
        lane,
        kept);
  }

  /** Reads every row, a few at a time. False if an unwanted one is locked, or has just gone. */
  public boolean deleteIf(Predicate<byte[]> unwanted) {
    record Seen(String lane, long id, boolean unwanted) {}

    boolean deletedAll = true;
    List<Seen> page = List.of(new Seen("", Long.MIN_VALUE, false));
    while (!page.isEmpty()) {
      Seen last = page.get(page.size() - 1);
      page =
          sql.query(
              "SELECT lane, id, body FROM outbox WHERE (lane, id) > (?, ?) ORDER BY lane, id LIMIT 100",
              row -> new Seen(row.getString(1), row.getLong(2), unwanted.test(row.getBytes(3))),
              last.lane,
              last.id);
      for (Seen seen : page) {
        deletedAll &= !seen.unwanted || deleteUnlessLocked(seen.lane, seen.id);
      }
    }
    return deletedAll;
  }

  private boolean deleteUnlessLocked(String lane, long id) {
    return 0
        < sql.update(
            """
            DELETE FROM outbox WHERE ctid = (
              SELECT ctid FROM outbox WHERE lane = ? AND id = ? FOR UPDATE SKIP LOCKED)
            """,
            lane,
            id);
  }

  /** Must be called outside a transaction. */
  public void vacuumIfDue(int deleted) {
    if (rowsSinceVacuum.addAndGet(deleted) >= ROWS_BETWEEN_VACUUMS) {
      rowsSinceVacuum.set(0);
      sql.update("VACUUM (SKIP_LOCKED) outbox");
    }
  }

  /** For a caller of {@link #add} that has no other statements to send. */
  public StatementPipeline pipeline() {
    return sql.pipeline();
  }
}
