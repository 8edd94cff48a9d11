package io.sifang.warehouse.shipments.persistence;

import static io.sifang.support.persistence.Sql.column;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.ShipmentStatus;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.shipments.PickFilter;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The accepted shipments in the order of picking: urgent ones, then the earliest to be shipped by,
 * then the oldest.
 */
@Singleton
public class PickingQueue {
  private static final String RANK = "urgent IS NOT TRUE, coalesce(ship_by, 'infinity'), id";
  private static final String RANK_REVERSED =
      "urgent IS NOT TRUE DESC, coalesce(ship_by, 'infinity') DESC, id DESC";
  private static final String PLAIN = "urgent IS NOT TRUE AND ship_by IS NULL";

  /** As {@code ShipmentView.proposedCarrier}. */
  private static final String PROPOSED_CARRIER =
      """
      coalesce(details #>> '{carrierPlan,plannedCarrier}',
        CASE WHEN details #>> '{carrierPlan,carriers,1}' IS NULL THEN details #>> '{carrierPlan,carriers,0}' END)
      """;

  private final Sql sql;

  /**
   * How many parcels have yet to leave.
   *
   * @param waiting those that may be picked, the claimed and the urgent ones included
   */
  public record Backlog(long waiting, long claimed, long urgent, long held) {}

  /** Where a shipment stands, without its content. */
  public record Standing(ShipmentStatus status, boolean held, @Nullable Instant shippedAt) {}

  /** So many units of a SKU are reserved for this shipment. */
  public record Reserved(UUID shipmentId, String reference, long units) {}

  PickingQueue(Sql sql) {
    this.sql = sql;
  }

  /**
   * The next parcels that are not held. A plain order has no entry in the index of the pressing
   * ones, so that accepting it costs no more. Plain ones are read second, from the status's index.
   */
  public Page<UUID> next(PickFilter filter, Collection<UUID> passedOver, Paging paging) {
    Conditions pressing =
        pickable(filter, passedOver)
            .andWith("status = 'ACCEPTED' AND (urgent OR ship_by IS NOT NULL)")
            .and(
                "(%s) > (SELECT %s FROM shipments WHERE id = ?)".formatted(RANK, RANK),
                paging.cursor());
    List<Paging.Entry> found = new ArrayList<>(entries(pressing, RANK, paging.lookAhead()));
    if (found.size() < paging.lookAhead()) {
      // With "=", stale statistics could choose the primary key, and pass every shipped parcel.
      Conditions plain =
          pickable(filter, passedOver)
              .andWith("status BETWEEN 'ACCEPTED' AND 'ACCEPTED' AND " + PLAIN)
              .and("id > ?", paging.cursor().filter(this::isPlain));
      found.addAll(entries(plain, "status, id", paging.lookAhead() - found.size()));
    }
    return paging.cut(found);
  }

  private static Conditions pickable(PickFilter filter, Collection<UUID> passedOver) {
    String skus = "FROM json_to_recordset(items) AS (sku text)";
    Conditions where =
        new Conditions()
            .andWith("held IS NOT TRUE")
            .andWith("id NOT IN (SELECT unnest(?::uuid[]))", (Object) column(passedOver, id -> id))
            .and("shop = ?", filter.shop())
            .and(
                "lower(half_width(?)) = ALL (SELECT lower(half_width(sku)) " + skus + ")",
                filter.sku())
            .and(
                "lower(normalize("
                    + PROPOSED_CARRIER
                    + ", NFKC)) IN (SELECT lower(normalize(unnest(?::text[]), NFKC)))",
                filter.carrier().map(spellings -> column(spellings, spelling -> spelling)));
    return filter.singleSku()
        ? where.andWith("(line_count = 1 OR (SELECT count(DISTINCT sku) " + skus + ") = 1)")
        : where;
  }

  private boolean isPlain(UUID id) {
    return sql.one(
        "SELECT EXISTS (SELECT FROM shipments WHERE id = ? AND " + PLAIN + ")",
        row -> row.getBoolean(1),
        id);
  }

  /** The parcels that are on hold, oldest first. */
  public Page<UUID> held(Paging paging) {
    Conditions where =
        new Conditions().andWith("status = 'ACCEPTED' AND held").and("id > ?", paging.cursor());
    return paging.cut(entries(where, "id", paging.lookAhead()));
  }

  private List<Paging.Entry> entries(Conditions where, String order, int limit) {
    return sql.query(
        "SELECT id, line_count FROM shipments WHERE %s ORDER BY %s LIMIT %d"
            .formatted(where.clause(), order, limit),
        row -> new Paging.Entry(row.getObject(1, UUID.class), row.getInt(2)),
        where.arguments());
  }

  public Backlog backlog(Collection<UUID> claimed) {
    return sql.one(
        """
        SELECT count(*) FILTER (WHERE held IS NOT TRUE),
               count(*) FILTER (WHERE held IS NOT TRUE AND id IN (SELECT unnest(?::uuid[]))),
               count(*) FILTER (WHERE held IS NOT TRUE AND urgent),
               count(*) FILTER (WHERE held)
        FROM shipments WHERE status = 'ACCEPTED'
        """,
        row -> new Backlog(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
        (Object) column(claimed, id -> id));
  }

  public Map<UUID, Standing> standingsOf(Collection<UUID> ids) {
    return sql
        .query(
            "SELECT id, status, held, shipped_at FROM shipments WHERE id = ANY (?::uuid[])",
            row ->
                Map.entry(
                    row.getObject(1, UUID.class),
                    new Standing(
                        ShipmentStatus.valueOf(row.getString(2)),
                        row.getBoolean(3),
                        Sql.instantOf(row.getTimestamp(4)))),
            (Object) column(ids, id -> id))
        .stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** The shipments that have reserved this SKU, the last to be picked first. */
  public List<Reserved> reserving(String sku) {
    return sql.query(
        """
        SELECT id, reference, units FROM shipments, LATERAL (
            SELECT sum(quantity) AS units FROM json_to_recordset(items) AS (sku text, quantity int)
            WHERE sku = ?) line
        WHERE status = 'ACCEPTED' AND units IS NOT NULL ORDER BY held IS NOT TRUE,
        """
            + RANK_REVERSED,
        row -> new Reserved(row.getObject(1, UUID.class), row.getString(2), row.getLong(3)),
        sku);
  }
}
