package io.sifang.support.outbox;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.message.Message;
import io.sifang.support.broker.Codec;
import io.sifang.support.broker.Envelope;
import io.sifang.support.database.Sql;
import io.sifang.support.json.Json;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Takes messages that are sent if, and only if, the current transaction commits. */
@Singleton
public class Outbox {
  private final Sql sql;
  private final Codec codec;
  private final Json json;
  private final Clock clock;
  private final Event<Filled> filled;

  /** Wakes the relay. */
  record Filled() {}

  Outbox(Sql sql, Codec codec, Json json, Clock clock, Event<Filled> filled) {
    this.sql = sql;
    this.codec = codec;
    this.json = json;
    this.clock = clock;
    this.filled = filled;
  }

  @Transactional(TxType.MANDATORY)
  public void send(List<? extends Message> messages) {
    forward(messages.stream().map(codec::encode).toList());
  }

  /** Sends messages byte for byte as they are. */
  @Transactional(TxType.MANDATORY)
  public void forward(List<Envelope> envelopes) {
    if (envelopes.isEmpty()) {
      return;
    }
    sql.write(
        "INSERT INTO outbox (created_at, exchange, routing_key, headers, body) SELECT ?, "
            + Sql.rowsOf("text text text bytea"),
        clock.instant(),
        column(envelopes, Envelope::exchange),
        column(envelopes, Envelope::routingKey),
        column(envelopes, each -> each.headers().isEmpty() ? null : json.write(each.headers())),
        envelopes.stream().map(Envelope::body).toArray(byte[][]::new));
    filled.fire(new Filled());
  }

  /** When the message that has waited longest was written. */
  public Optional<Instant> oldest() {
    return oldestWhere("true");
  }

  /** The same, of those that the broker has not refused: a full queue may refuse for ever. */
  public Optional<Instant> oldestUntried() {
    return oldestWhere("not_before IS NULL");
  }

  private Optional<Instant> oldestWhere(String condition) {
    return sql
        .query(
            "SELECT created_at FROM outbox WHERE " + condition + " ORDER BY id LIMIT 1",
            row -> row.getTimestamp(1).toInstant())
        .stream()
        .findFirst();
  }
}
