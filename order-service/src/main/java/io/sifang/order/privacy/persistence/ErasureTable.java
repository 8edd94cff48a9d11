package io.sifang.order.privacy.persistence;

import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The requests to erase, and the orders of each. */
@Singleton
public class ErasureTable {
  private final Sql sql;

  public record Entry(UUID id, Instant requestedAt, String requestedBy) {}

  ErasureTable(Sql sql) {
    this.sql = sql;
  }

  /** Gives its id, or that of the earlier one with the same key. */
  public UUID addIfAbsent(Entry erasure, @Nullable String idempotencyKey) {
    return sql.one(
        """
        INSERT INTO erasures VALUES (?, ?, ?, ?::text) ON CONFLICT (idempotency_key)
        DO UPDATE SET idempotency_key = excluded.idempotency_key RETURNING id
        """,
        ErasureTable::idIn,
        erasure.id,
        erasure.requestedAt,
        erasure.requestedBy,
        idempotencyKey);
  }

  public void addOrders(UUID erasureId, Collection<UUID> orderIds) {
    sql.update(
        "INSERT INTO erasure_orders SELECT ?, unnest(?::uuid[])",
        erasureId,
        Sql.column(orderIds, id -> id));
  }

  /** Makes one order a part of every erasure that has the other. */
  public void addBeside(UUID listed, UUID further) {
    sql.update(
        "INSERT INTO erasure_orders SELECT erasure_id, ? FROM erasure_orders WHERE order_id = ? ON CONFLICT DO NOTHING",
        further,
        listed);
  }

  public List<UUID> ordersOf(UUID erasureId) {
    return sql.query(
        "SELECT order_id FROM erasure_orders WHERE erasure_id = ? ORDER BY order_id",
        ErasureTable::idIn,
        erasureId);
  }

  public Optional<Entry> find(UUID id) {
    return sql.query("SELECT * FROM erasures WHERE id = ?", ErasureTable::read, id).stream()
        .findFirst();
  }

  public Page<Entry> newest(Paging paging) {
    List<Entry> found =
        sql.query(
            "SELECT * FROM erasures WHERE id < ? ORDER BY id DESC LIMIT ?",
            ErasureTable::read,
            paging.cursor().orElse(new UUID(-1, -1)),
            paging.lookAhead());
    return Page.cut(found, paging.limit(), Entry::id);
  }

  private static Entry read(ResultSet row) throws SQLException {
    return new Entry(idIn(row), row.getTimestamp(2).toInstant(), row.getString(3));
  }

  private static UUID idIn(ResultSet row) throws SQLException {
    return row.getObject(1, UUID.class);
  }
}
