package io.sifang.warehouse.waybills.register.persistence;

import io.sifang.support.persistence.Sql;
import io.sifang.support.recovery.Epoch;
import io.sifang.warehouse.waybills.register.Fault;
import io.sifang.warehouse.waybills.register.Waybill;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The calls to the provider that are due. A claim is a lease, and commits before its call begins.
 * So no lock is held meanwhile, and the call of a replica that has died is made again.
 */
@Singleton
public class CallQueue {
  private static final String CLAIM =
      """
      UPDATE waybills SET tries = tries + 1, leased_until = ? WHERE id = (
        SELECT id FROM waybills
        WHERE due_at IS NOT NULL AND (leased_until IS NULL OR leased_until <= ?) AND %s)
      RETURNING %s
      """;

  private final Sql sql;

  CallQueue(Sql sql) {
    this.sql = sql;
  }

  /** Voids come first, so that a large wave does not keep a cancelled parcel's waybill alive. */
  public Optional<Waybill> claimNext(Instant now, Duration lease) {
    return claim(
        "due_at <= ? ORDER BY state <> 'VOIDING', due_at LIMIT 1 FOR UPDATE SKIP LOCKED",
        now,
        now,
        lease);
  }

  /** Even before it is due. Empty if it needs no call, or one is under way. */
  public Optional<Waybill> claim(UUID id, Instant now, Duration lease) {
    return claim("id = ? FOR UPDATE", id, now, lease);
  }

  private Optional<Waybill> claim(String condition, Object argument, Instant now, Duration lease) {
    return sql
        .query(
            CLAIM.formatted(condition, WaybillTable.COLUMNS),
            WaybillTable::read,
            now.plus(lease),
            now,
            argument)
        .stream()
        .findFirst();
  }

  /**
   * Locks the row. False if the waybill has changed, or has been claimed again, since this claim.
   */
  public boolean isStillClaimed(Waybill claimed) {
    return !sql.query(
            "SELECT 1 FROM waybills WHERE id = ? AND version = ? AND tries = ? FOR UPDATE",
            row -> row.getInt(1),
            claimed.id(),
            claimed.version(),
            claimed.tries())
        .isEmpty();
  }

  /**
   * Ends the lease.
   *
   * @param dueAt null if there is to be no further call
   */
  public void noteFailure(UUID id, Fault fault, @Nullable Instant dueAt) {
    sql.update(
        """
        UPDATE waybills SET fault = ?::json, words = ?::text, due_at = ?::timestamptz, leased_until = NULL
        WHERE id = ?
        """,
        fault.cause().toJson(),
        fault.words(),
        dueAt,
        id);
  }

  /** Ends the pauses after failures. */
  public void retryAllAt(Instant now) {
    sql.update("UPDATE waybills SET due_at = ? WHERE due_at > ? AND fault IS NOT NULL", now, now);
  }

  /** An order that seems unsent may have been sent in the history that a restore has lost. */
  void doubtUnsentOrders(@Observes Epoch.Began began) {
    if (began.wentBack()) {
      sql.update(
          "UPDATE waybills SET tries = greatest(tries, 1), from_backup = true WHERE state = 'ORDERING'");
    }
  }
}
