package io.sifang.order.orders.persistence;

import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The shipments whose request or cancel a warehouse has yet to answer. */
@Singleton
public class OpenRequests {
  private final Sql sql;

  public record Backlog(long count, @Nullable Instant oldestAt) {}

  /**
   * How far the exchange about one shipment has got.
   *
   * @param reference its order's
   * @param version the latest that its warehouse has reported
   */
  public record Progress(
      String reference,
      Region warehouse,
      int version,
      boolean awaitsAnswer,
      ShipmentStatus status) {}

  OpenRequests(Sql sql) {
    this.sql = sql;
  }

  public Backlog backlogOf(Region warehouse) {
    return sql.one(
        """
        SELECT count(*), min(coalesce(recalled_at, CASE WHEN hold IS NULL THEN sent_at END, asked_at))
        FROM shipments
        WHERE warehouse = ? AND asked_at IS NOT NULL
        """,
        row -> new Backlog(row.getLong(1), Sql.instantOf(row.getTimestamp(2))),
        warehouse.name());
  }

  /**
   * The logical clock's tick at which the oldest was sent; {@link Long#MAX_VALUE} if none waits.
   */
  public long oldestTickOf(Region warehouse) {
    return sql.one(
        """
        SELECT coalesce(min(asked_tick), ?) FROM shipments
        WHERE warehouse = ? AND asked_at IS NOT NULL
        """,
        row -> row.getLong(1),
        Long.MAX_VALUE,
        warehouse.name());
  }

  /**
   * Counts one more try for the oldest requests up to a tick, and returns their orders.
   *
   * @param dueByTries for a request that was sent once, twice and so on, the latest tick at which
   *     it is due again. The last entry holds for all further tries.
   */
  public List<UUID> markResent(Region warehouse, long upToTick, List<Long> dueByTries, int limit) {
    return sql.query(
        """
        UPDATE shipments SET asked_tick = nextval('logical_clock'), times_asked = times_asked + 1
        WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM shipments
          WHERE warehouse = ? AND asked_at IS NOT NULL AND asked_tick <= ?
            AND asked_tick <= (?::bigint[])[least(greatest(times_asked, 1), ?)]
          ORDER BY asked_tick LIMIT ? FOR UPDATE SKIP LOCKED))
        RETURNING order_id
        """,
        row -> row.getObject(1, UUID.class),
        warehouse.name(),
        upToTick,
        Sql.column(dueByTries, tick -> tick),
        dueByTries.size(),
        limit);
  }

  /** Empty if there is no such shipment. Its row cannot change until the commit. */
  public Optional<Progress> lockProgressOf(@Nullable UUID orderId, @Nullable UUID shipmentId) {
    return sql
        .query(
            """
            SELECT (SELECT reference FROM orders WHERE id = s.order_id), warehouse, version,
              asked_at IS NOT NULL, status
            FROM shipments s WHERE order_id = ?::uuid AND id = ?::uuid FOR SHARE
            """,
            row ->
                new Progress(
                    row.getString(1),
                    new Region(row.getString(2)),
                    row.getInt(3),
                    row.getBoolean(4),
                    ShipmentStatus.valueOf(row.getString(5))),
            orderId,
            shipmentId)
        .stream()
        .findFirst();
  }
}
