package io.sifang.warehouse.waybills.register.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.model.Tracking;
import io.sifang.support.persistence.Sql;
import io.sifang.support.persistence.StatementPipeline;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.carriers.TrackingNumbers;
import io.sifang.warehouse.kuaidi100.IssuedWaybill;
import io.sifang.warehouse.waybills.register.Fault;
import io.sifang.warehouse.waybills.register.Intent;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds waybills, and changes their states. Who changes one holds the event counter's lock. */
@Singleton
public class WaybillTable {
  static final String COLUMNS =
      """
      id, shipment_id, reference, carrier, provider_order_id, account_version, state, version,
      ordered_by, ordered_at, changed_by, changed_at, number, task_id, carrier_order, label_link,
      label_type, printed, tries, from_backup, fault, words
      """;
  private static final String SELECT = "SELECT " + COLUMNS + "FROM waybills WHERE ";

  /** A live waybill has a call due until its label is stored. */
  private static final String WAITS =
      "(due_at IS NOT NULL OR state IN ('UNSETTLED', 'UNCONFIRMED'))";

  private final Sql sql;

  /** The waybills of one state that waits. */
  public record Backlog(WaybillState state, long count, Instant since) {}

  WaybillTable(Sql sql) {
    this.sql = sql;
  }

  public Optional<Waybill> find(UUID id) {
    return sql.query(SELECT + "id = ?", WaybillTable::read, id).stream().findFirst();
  }

  /** Oldest first. */
  public List<Waybill> ofShipments(Collection<UUID> ids) {
    return sql.query(
        SELECT + "shipment_id = ANY (?::uuid[]) ORDER BY ordered_at, id",
        WaybillTable::read,
        (Object) column(ids, id -> id));
  }

  /**
   * By {@link TrackingNumbers#keyOf}. Of a number that was issued again after a void, this is the
   * later waybill.
   */
  public Map<String, Waybill> numbered(Collection<String> numbers) {
    Map<String, Waybill> byKey = new HashMap<>();
    sql.query(
            """
            SELECT found.* FROM unnest(?::text[]) AS wanted, LATERAL (
              %s number IS NOT NULL AND tracking_key(number) = tracking_key(wanted)
              ORDER BY ordered_at DESC LIMIT 1) found
            """
                .formatted(SELECT),
            WaybillTable::read,
            (Object) column(numbers, Tracking::keyOf))
        .forEach(found -> byKey.put(Tracking.keyOf(found.tracking().trackingNumber()), found));
    return byKey;
  }

  /** Oldest first. */
  public Page<Waybill> page(Optional<WaybillState> state, Paging paging) {
    return page(new Conditions().and("state = ?", state.map(Enum::name)), paging);
  }

  public List<UUID> idsIn(WaybillState state) {
    return sql.query(
        "SELECT id FROM waybills WHERE state = ?",
        row -> row.getObject(1, UUID.class),
        state.name());
  }

  /** Those that wait for the provider or for an operator, oldest first. */
  public Page<Waybill> waiting(Paging paging) {
    return page(new Conditions().andWith(WAITS), paging);
  }

  private Page<Waybill> page(Conditions matching, Paging paging) {
    Conditions where = matching.and("id > ?", paging.cursor());
    List<Waybill> found =
        sql.query(
            SELECT + where.clause() + " ORDER BY id LIMIT " + paging.lookAhead(),
            WaybillTable::read,
            where.arguments());
    Page<UUID> ids =
        paging.cut(found.stream().map(each -> new Paging.Entry(each.id(), 1)).toList());
    return new Page<>(found.subList(0, ids.items().size()), ids.next());
  }

  public List<Backlog> backlogs() {
    return sql.query(
        "SELECT state, count(*), min(changed_at) FROM waybills WHERE " + WAITS + " GROUP BY state",
        row ->
            new Backlog(
                WaybillState.valueOf(row.getString(1)),
                row.getLong(2),
                row.getTimestamp(3).toInstant()));
  }

  /** The versions of the account that may have to be used again. */
  public List<Integer> accountsInUse() {
    return sql.query(
        "SELECT DISTINCT account_version FROM waybills WHERE state IN ('ORDERING', 'LIVE', 'UNCONFIRMED', 'VOIDING')",
        row -> row.getInt(1));
  }

  /** Each takes the place of its parcel's last refusal by the same carrier. */
  public void add(List<Intent> intents, String by, Instant now, Instant dueAt) {
    StatementPipeline pipeline = sql.pipeline();
    for (Intent intent : intents) {
      pipeline.update(
          "DELETE FROM waybills WHERE shipment_id = ? AND carrier = ? AND state || '' = 'DECLINED'",
          intent.shipmentId(),
          intent.carrier());
      pipeline.update(
          """
          INSERT INTO waybills (id, shipment_id, order_id, reference, carrier, provider_order_id,
            account_version, state, ordered_by, ordered_at, changed_at, due_at)
          VALUES (?, ?, ?, ?, ?, ?, ?, 'ORDERING', ?, ?, ?, ?)
          """,
          intent.id(),
          intent.shipmentId(),
          intent.orderId(),
          intent.reference(),
          intent.carrier(),
          intent.providerOrderId(),
          intent.accountVersion(),
          by,
          now,
          now,
          dueAt);
    }
    pipeline.execute();
  }

  public void noteIssued(UUID id, IssuedWaybill issued) {
    sql.update(
        "UPDATE waybills SET number = ?, task_id = ?::text, carrier_order = ?::text, label_link = ?::text WHERE id = ?",
        issued.number(),
        issued.taskId(),
        issued.carrierOrder(),
        issued.labelLink(),
        id);
  }

  /**
   * Ends the calls of their former state.
   *
   * @param dueAt when the new state's call is due; null if it has none
   */
  public void move(
      Collection<UUID> ids,
      WaybillState next,
      @Nullable String by,
      Instant now,
      @Nullable Instant dueAt) {
    sql.update(
        """
        UPDATE waybills SET state = ?, version = version + 1, changed_by = ?::text, changed_at = ?,
          due_at = ?::timestamptz, leased_until = NULL, tries = 0, fault = NULL, words = NULL
        WHERE id = ANY (?::uuid[])
        """,
        next.name(),
        by,
        now,
        dueAt,
        column(ids, id -> id));
  }

  public void notePrinted(Collection<UUID> ids) {
    sql.update(
        "UPDATE waybills SET printed = true WHERE id = ANY (?::uuid[])",
        (Object) column(ids, id -> id));
  }

  static Waybill read(ResultSet row) throws SQLException {
    String number = row.getString("number");
    String fault = row.getString("fault");
    return new Waybill(
        row.getObject("id", UUID.class),
        row.getObject("shipment_id", UUID.class),
        row.getString("reference"),
        row.getString("carrier"),
        row.getString("provider_order_id"),
        row.getInt("account_version"),
        WaybillState.valueOf(row.getString("state")),
        row.getInt("version"),
        row.getString("ordered_by"),
        row.getTimestamp("ordered_at").toInstant(),
        row.getString("changed_by"),
        row.getTimestamp("changed_at").toInstant(),
        number == null
            ? null
            : new IssuedWaybill(
                number,
                row.getString("task_id"),
                row.getString("carrier_order"),
                row.getString("label_link"),
                false),
        row.getString("label_type"),
        row.getBoolean("printed"),
        row.getInt("tries"),
        row.getBoolean("from_backup"),
        fault == null ? null : new Fault(Phrase.fromJson(fault), row.getString("words")));
  }
}
