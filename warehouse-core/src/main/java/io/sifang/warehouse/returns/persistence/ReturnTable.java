package io.sifang.warehouse.returns.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.model.ParcelReturn;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.returns.ReturnAttempt;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The returns that were entered at this warehouse. */
@Singleton
public class ReturnTable {
  private final Sql sql;
  private final Json json;

  ReturnTable(Sql sql, Json json) {
    this.sql = sql;
    this.json = json;
  }

  public void add(ReturnAttempt attempt) {
    ParcelReturn entered = attempt.parcelReturn();
    sql.update(
        "INSERT INTO parcel_returns (id, shipment_id, parcel_return, sent_here) VALUES (?, ?, ?::json, ?)",
        entered.id(),
        entered.shipmentId(),
        json.write(entered),
        attempt.sentHere());
  }

  public void setAnswer(ParcelReturn spelt, ReturnAnswered answer) {
    sql.update(
        "UPDATE parcel_returns SET parcel_return = ?::json, answer = ?::json WHERE id = ?",
        json.write(spelt),
        json.write(answer),
        spelt.id());
  }

  public void replace(ParcelReturn changed) {
    sql.update(
        "UPDATE parcel_returns SET parcel_return = ?::json WHERE id = ?",
        json.write(changed),
        changed.id());
  }

  public void setEventNumber(UUID id, long number) {
    sql.update("UPDATE parcel_returns SET event_number = ? WHERE id = ?", number, id);
  }

  public Optional<ReturnAttempt> find(UUID id) {
    return where("id = ?", id).stream().findFirst();
  }

  public List<ReturnAttempt> of(UUID shipmentId) {
    return where("shipment_id = ? ORDER BY id", shipmentId);
  }

  public List<ReturnAttempt> ofAll(List<UUID> shipmentIds) {
    return where("shipment_id = ANY (?::uuid[])", (Object) column(shipmentIds, id -> id));
  }

  /** Some of those that await their answer, by chance, so that none keeps the others waiting. */
  public List<ReturnAttempt> unanswered(int limit) {
    return where("answer IS NULL ORDER BY random() LIMIT ?", limit);
  }

  /** Those whose event has one of these numbers. */
  public List<ReturnAttempt> lastReportedIn(List<EventRange> numbers) {
    return sql.query(
        """
        SELECT parcel_return, sent_here, answer FROM unnest(?::int8multirange) AS gap
        JOIN parcel_returns ON event_number >= lower(gap) AND event_number < upper(gap)
        """,
        this::read,
        EventCounter.multirangeOf(numbers));
  }

  /** Newest first. */
  public Page<ReturnAttempt> page(Optional<UUID> shipmentId, Paging paging) {
    Conditions conditions =
        new Conditions().and("shipment_id = ?", shipmentId).and("id < ?", paging.cursor());
    Page<UUID> ids =
        paging.cut(
            sql.query(
                """
                SELECT id, json_array_length(parcel_return->'items') FROM parcel_returns
                WHERE %s ORDER BY id DESC LIMIT %d
                """
                    .formatted(conditions.clause(), paging.lookAhead()),
                row -> new Paging.Entry(row.getObject(1, UUID.class), row.getInt(2)),
                conditions.arguments()));
    return new Page<>(
        where("id = ANY (?::uuid[]) ORDER BY id DESC", (Object) column(ids.items(), id -> id)),
        ids.next());
  }

  private List<ReturnAttempt> where(String condition, Object... arguments) {
    return sql.query(
        "SELECT parcel_return, sent_here, answer FROM parcel_returns WHERE " + condition,
        this::read,
        arguments);
  }

  private ReturnAttempt read(ResultSet row) throws SQLException {
    String answer = row.getString(3);
    return new ReturnAttempt(
        json.read(row.getString(1), ParcelReturn.class),
        row.getBoolean(2),
        answer == null ? null : json.read(answer, ReturnAnswered.class));
  }
}
