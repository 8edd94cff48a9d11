package io.sifang.order.orders.persistence;

import io.sifang.model.Region;
import io.sifang.order.phones.Phone;
import io.sifang.support.persistence.Sql;
import io.sifang.support.time.Ids;
import io.sifang.support.web.paging.Conditions;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** The SQL on orders that only erasure and retention need. */
@Singleton
public class ErasureQueries {
  private static final String IS_CLOSED =
      "status IN ('SHIPPED', 'DELIVERED', 'CANCELLED') AND change IS NULL";
  private static final String IS_ERASED = "recipient->>'name' = ''";

  private static final String IS_PAST_RETENTION =
      """
      %s AND NOT %s AND attention IS NULL
        AND (SELECT at FROM steps WHERE order_id = found.id ORDER BY version DESC LIMIT 1) < ?
      """
          .formatted(IS_CLOSED, IS_ERASED);

  /** Bounds one statement, however few of the orders are due. */
  private static final int ORDERS_READ_AT_ONCE = 10_000;

  private final Sql sql;

  /** A phone that an order has, had, or is about to get, as it was typed. */
  public record PhoneOf(UUID orderId, String typed) {}

  /** The second order reships the first or is reshipped by it, or is its twin after a restore. */
  public record Link(UUID from, UUID to) {}

  ErasureQueries(Sql sql) {
    this.sql = sql;
  }

  /** Every phone that matches, and some that only have the same digits in them. */
  public List<PhoneOf> phonesLike(Phone phone) {
    Conditions where = new Conditions();
    PhoneIndex.requirePhone(where, phone);
    return sql.query(
        """
        SELECT id, recipient->>'phone' FROM orders WHERE %s
        UNION
        SELECT id, typed FROM orders, jsonb_array_elements_text(jsonb_path_query_array(
            jsonb_build_array(revisions, pending_revision), '$.**.phone')) AS typed
        WHERE (revisions IS NOT NULL OR pending_revision IS NOT NULL)
          AND strpos(regexp_replace(normalize(typed, NFKC), '[^0-9]+', '', 'g'), ?) > 0
        """
            .formatted(where.clause()),
        row -> new PhoneOf(idIn(row), row.getString(2)),
        ArrayUtils.add(where.arguments(), StringUtils.right(phone.local(), 7)));
  }

  /** A twin's reference is the shared one, with a suffix that {@code Twins} gives it. */
  public List<Link> linksOf(Collection<UUID> ids) {
    return sql.query(
        """
        SELECT one.id, other.id FROM (
          SELECT id, shop, follows, regexp_replace(reference, ' [(]twin [0-9a-f]{8}[)]$', '') AS shared
          FROM orders WHERE id = ANY (?::uuid[]) OFFSET 0) one, LATERAL (
          SELECT id, shop FROM orders WHERE id = one.follows
          UNION ALL SELECT id, shop FROM orders WHERE follows = one.id
          UNION ALL SELECT id, shop FROM orders WHERE reference = shared
          UNION ALL SELECT id, shop FROM orders
          WHERE reference > shared || ' (twin ' AND reference < shared || ' (twin!' OFFSET 0) other
        WHERE other.id <> one.id AND other.shop = one.shop
        """,
        row -> new Link(idIn(row), row.getObject(2, UUID.class)),
        (Object) Sql.column(ids, id -> id));
  }

  /** In SQL, since Hibernate never writes a shipment's items again. */
  public void eraseTitlesInShipmentsOf(Collection<UUID> ids) {
    sql.update(
        """
        UPDATE shipments SET items = (
          SELECT json_agg(item::jsonb - 'title' ORDER BY position)
          FROM json_array_elements(items) WITH ORDINALITY AS line (item, position))
        WHERE order_id = ANY (?::uuid[]) AND strpos(items::text, '"title"') > 0
        """,
        (Object) Sql.column(ids, id -> id));
  }

  public List<UUID> shipmentsOf(Collection<UUID> ids) {
    return sql.query(
        "SELECT id FROM shipments WHERE order_id = ANY (?::uuid[])",
        row -> row.getObject(1, UUID.class),
        (Object) Sql.column(ids, id -> id));
  }

  /** Those that have nothing left to send, and no change under way. */
  public Set<UUID> closedAmong(Collection<UUID> ids) {
    return among(ids, IS_CLOSED);
  }

  public Set<UUID> erasedAmong(Collection<UUID> ids) {
    return among(ids, IS_ERASED);
  }

  /** Those that are not erased, and have a shipment of any status in this warehouse. */
  public Set<UUID> keptAndSentTo(Region warehouse, Collection<UUID> ids) {
    return among(
        ids,
        "NOT %s AND EXISTS (SELECT FROM shipments WHERE order_id = found.id AND warehouse = ? OFFSET 0)"
            .formatted(IS_ERASED),
        warehouse.name());
  }

  /** Those that {@link #closedBefore} would still give. */
  public Set<UUID> closedBeforeAmong(Instant time, Collection<UUID> ids) {
    return among(ids, IS_PAST_RETENTION, time);
  }

  private Set<UUID> among(Collection<UUID> ids, String condition, Object... values) {
    return ids.isEmpty()
        ? Set.of()
        : Set.copyOf(
            sql.query(
                "SELECT id FROM (SELECT * FROM orders WHERE id = ANY (?::uuid[]) OFFSET 0) found WHERE "
                    + condition,
                ErasureQueries::idIn,
                ArrayUtils.addFirst(values, (Object) Sql.column(ids, id -> id))));
  }

  /**
   * The next closed orders whose last step was before this time, oldest first. Those that are
   * erased or flagged are left out. There may be none in one stretch.
   */
  public RebuildQueries.Stretch closedBefore(Instant time, UUID after, int limit) {
    UUID latest = Ids.lowestAt(time);
    List<UUID> ends =
        sql.query(
            "SELECT id FROM orders WHERE id > ? AND id < ? ORDER BY id OFFSET ? LIMIT 1",
            ErasureQueries::idIn,
            after,
            latest,
            ORDERS_READ_AT_ONCE);
    UUID end = ends.isEmpty() ? null : ends.get(0);
    List<UUID> ids =
        sql.query(
            """
            SELECT id FROM (SELECT * FROM orders WHERE id > ? AND id <= ? ORDER BY id OFFSET 0) found
            WHERE %s ORDER BY id LIMIT ?
            """
                .formatted(IS_PAST_RETENTION),
            ErasureQueries::idIn,
            after,
            end == null ? latest : end,
            time,
            limit);
    return new RebuildQueries.Stretch(ids, ids.size() == limit ? ids.get(limit - 1) : end);
  }

  private static UUID idIn(ResultSet row) throws SQLException {
    return row.getObject(1, UUID.class);
  }
}
