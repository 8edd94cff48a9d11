package io.sifang.order.recovery.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.model.Region;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.order.recovery.Comparison;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Keeps each warehouse's {@link Comparison}. Its rows are the last that a transaction locks. */
@Singleton
public class Comparisons {
  private final Sql sql;
  private final Json json;
  private final Warehouses warehouses;

  Comparisons(Sql sql, Json json, Warehouses warehouses) {
    this.sql = sql;
    this.json = json;
    this.warehouses = warehouses;
  }

  /**
   * A retired warehouse is compared with too, for as long as its service answers, so that erasures
   * and revocations reach it. A prompt does not count while it is silent.
   */
  public List<Comparison> all() {
    List<Warehouse> all = warehouses.includingRetired();
    List<Warehouse> retired = all.stream().filter(Warehouse::isRetired).toList();
    List<Warehouse> mayBeGone =
        all.stream().filter(one -> one.isRetired() || one.servedBy() != null).toList();
    return sql.query(
        """
        SELECT warehouse, their_epoch, legacy, heard,
          prompted AND (heard OR open_from IS NULL OR warehouse <> ALL (?::text[])),
          asked, open_from IS NOT NULL, answered, answer IS NOT NULL, records_after, wants_page,
          restored, agreed, needed OR (awaited AND warehouse <> ALL (?::text[]))
        FROM comparisons WHERE needed OR warehouse = ANY (?::text[]) ORDER BY warehouse
        """,
        Comparisons::read,
        column(retired, Warehouse::region),
        column(mayBeGone, Warehouse::region),
        column(all, Warehouse::region));
  }

  public Optional<Comparison> with(Region warehouse) {
    return all().stream()
        .filter(comparison -> comparison.warehouse().equals(warehouse))
        .findFirst();
  }

  /** Forgets what was agreed. Fetching goes on from where it stood, if it was under way. */
  public void restart(Region warehouse, long recordsAfter, boolean restored) {
    sql.update(
        """
        INSERT INTO comparisons AS c (warehouse, records_after, restored) VALUES (?, ?, ?)
        ON CONFLICT (warehouse) DO UPDATE SET agreed = false, legacy = false, open_from = NULL,
          answer = NULL, restored = c.restored OR excluded.restored,
          records_after = least(c.records_after, excluded.records_after)
        """,
        warehouse.name(),
        recordsAfter,
        restored);
  }

  /** Has the warehouse's shipments fetched, unless that is under way. */
  public void fetchFrom(Region warehouse, long eventNumber) {
    sql.update(
        """
        UPDATE comparisons SET records_after = ?, agreed = false, open_from = NULL, answer = NULL
        WHERE warehouse = ? AND records_after IS NULL
        """,
        eventNumber - 1,
        warehouse.name());
  }

  /** Nothing waits for this warehouse until its next heartbeat. */
  public void stopAwaiting(Region warehouse) {
    sql.update(
        "UPDATE comparisons SET awaited = false, needed = false WHERE warehouse = ?",
        warehouse.name());
  }

  /** It may have orders that were lost, so it is awaited until it agrees, whatever its state. */
  public void insistOn(Region warehouse) {
    sql.update("UPDATE comparisons SET needed = true WHERE warehouse = ?", warehouse.name());
  }

  public void prompt(Region warehouse) {
    sql.update("UPDATE comparisons SET prompted = true WHERE warehouse = ?", warehouse.name());
  }

  /** A warehouse that owes an answer is not asked sooner, so one that is away gets no pile. */
  public void promptIfIdle(Region warehouse) {
    sql.update(
        "UPDATE comparisons SET prompted = true WHERE warehouse = ? AND open_from IS NULL",
        warehouse.name());
  }

  public void heard(Heartbeat heartbeat) {
    Mark mark = heartbeat.mark();
    sql.update(
        """
        UPDATE comparisons SET heard = true, awaited = true, prompted = prompted OR ?, legacy = ?,
          their_epoch = coalesce(?::uuid, their_epoch)
        WHERE warehouse = ?
        """,
        heartbeat.wantsComparison(),
        mark == null,
        mark == null ? null : mark.epoch(),
        heartbeat.warehouse().name());
  }

  public void asked(Region warehouse, long number) {
    sql.update(
        """
        UPDATE comparisons SET asked = ?, open_from = coalesce(open_from, ?), heard = false,
          prompted = false
        WHERE warehouse = ?
        """,
        number,
        number,
        warehouse.name());
  }

  /** Keeps an answer to any try of the open question. Returns false for any other. */
  public boolean keep(Region warehouse, ComparisonAnswer answer) {
    return sql.update(
            "UPDATE comparisons SET answer = ?::json WHERE warehouse = ? AND ? BETWEEN open_from AND asked",
            json.write(answer),
            warehouse.name(),
            answer.to().position())
        > 0;
  }

  public Optional<ComparisonAnswer> answerOf(Region warehouse) {
    return sql
        .query(
            "SELECT answer FROM comparisons WHERE warehouse = ? AND answer IS NOT NULL",
            row -> json.read(row.getString(1), ComparisonAnswer.class),
            warehouse.name())
        .stream()
        .findFirst();
  }

  public void discardAnswerOf(Region warehouse) {
    sql.update("UPDATE comparisons SET answer = NULL WHERE warehouse = ?", warehouse.name());
  }

  /** Closes the open question. */
  public void answered(Region warehouse, ComparisonAnswer answer, boolean agreed) {
    sql.update(
        """
        UPDATE comparisons SET answer = NULL, open_from = NULL, answered = asked, their_epoch = ?,
          records_after = ?::bigint, wants_page = ?::text, agreed = ?, restored = restored AND NOT ?,
          needed = needed AND NOT ?
        WHERE warehouse = ?
        """,
        answer.epoch(),
        answer.moreRecordsAfter(),
        answer.wantsPage(),
        agreed,
        agreed,
        agreed,
        warehouse.name());
  }

  public void agreeWithoutComparing(Region warehouse) {
    sql.update(
        """
        UPDATE comparisons SET agreed = true, restored = false, open_from = NULL, answer = NULL,
          records_after = NULL, wants_page = NULL, needed = false
        WHERE warehouse = ?
        """,
        warehouse.name());
  }

  private static Comparison read(ResultSet row) throws SQLException {
    return new Comparison(
        new Region(row.getString(1)),
        row.getObject(2, UUID.class),
        row.getBoolean(3),
        row.getBoolean(4),
        row.getBoolean(5),
        row.getLong(6),
        row.getBoolean(7),
        row.getLong(8),
        row.getBoolean(9),
        row.getObject(10, Long.class),
        row.getString(11),
        row.getBoolean(12),
        row.getBoolean(13),
        row.getBoolean(14));
  }
}
