package io.sifang.support.outbox;

import static io.sifang.support.database.Sql.column;

import io.sifang.support.broker.Envelope;
import io.sifang.support.database.Sql;
import io.sifang.support.json.Json;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The relay's side of the outbox table. */
@Singleton
class OutboxRows {
  private static final int MOST_ROWS = 1_000;
  private static final int MOST_BYTES = 4 << 20;
  private static final long LONGEST_WAIT_SECONDS = 3_600;

  private final Sql sql;
  private final Json json;
  private final Clock clock;
  private final Duration shortestWait;

  record Row(long id, Instant createdAt, Envelope envelope) {}

  private static final class Headers extends HashMap<String, String> {}

  OutboxRows(
      Sql sql,
      Json json,
      Clock clock,
      @ConfigProperty(name = "sifang.timers.republish") Duration shortestWait) {
    this.shortestWait = shortestWait;
    this.sql = sql;
    this.json = json;
    this.clock = clock;
  }

  /**
   * Deletes and returns the oldest rows that no other replica holds. They are gone only when the
   * transaction commits. That commit does not wait for the disk: losing it merely repeats messages.
   */
  List<Row> take() {
    return sql.query(
        """
        WITH free AS (
          SELECT id, octet_length(body) AS size FROM outbox
          WHERE not_before IS NULL OR not_before <= ?
          ORDER BY id LIMIT %d FOR UPDATE SKIP LOCKED),
        sized AS (SELECT id, sum(size) OVER (ORDER BY id) - size AS bytes_before FROM free),
        taken AS (
          DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM sized WHERE bytes_before < %d))
          RETURNING id, created_at, exchange, routing_key, headers, body)
        SELECT * FROM taken
        WHERE (SELECT set_config('synchronous_commit', 'off', true)) IS NOT NULL
        ORDER BY id
        """
            .formatted(MOST_ROWS, MOST_BYTES),
        this::read,
        clock.instant());
  }

  /** Whether a batch was as large as one can be, so that more may be waiting. */
  static boolean isFull(List<Row> batch) {
    return batch.size() == MOST_ROWS
        || batch.stream().mapToInt(row -> row.envelope().body().length).sum() >= MOST_BYTES;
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

  /**
   * Puts back rows that the broker refused. One full queue is enough for a refusal, and each try
   * gives every other queue one more copy, so a row waits as long again as it has waited already.
   */
  void putBack(List<Row> rows) {
    Instant now = clock.instant();
    sql.update(
        """
        INSERT INTO outbox (id, created_at, exchange, routing_key, headers, body, not_before)
        OVERRIDING SYSTEM VALUE
        SELECT * FROM unnest(?::bigint[], ?::timestamptz[], ?::text[], ?::text[], ?::text[],
                             ?::bytea[], ?::timestamptz[])
        """,
        column(rows, Row::id),
        column(rows, Row::createdAt),
        column(rows, row -> row.envelope().exchange()),
        column(rows, row -> row.envelope().routingKey()),
        column(rows, row -> json.write(row.envelope().headers())),
        rows.stream().map(row -> row.envelope().body()).toArray(byte[][]::new),
        column(rows, row -> nextTry(row, now)));
  }

  private Instant nextTry(Row row, Instant now) {
    long waited = Duration.between(row.createdAt(), now).toSeconds();
    return now.plusSeconds(
        Math.min(Math.max(waited, shortestWait.toSeconds()), LONGEST_WAIT_SECONDS));
  }

  void vacuum() {
    sql.update("VACUUM (SKIP_LOCKED) outbox");
  }
}
