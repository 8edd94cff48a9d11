package io.sifang.warehouse.shipments.persistence;

import static io.sifang.support.persistence.Sql.column;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.EventRange;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.carriers.TrackingNumbers;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.Shipment;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.hibernate.jpa.HibernateHints;

/** Finds shipments. */
@Singleton
public class Shipments implements PanacheRepositoryBase<Shipment, UUID> {
  private final Sql sql;

  /** A shipment that no longer waits, and the number of its latest event. */
  public record Ended(UUID id, long eventNumber) {}

  Shipments(Sql sql) {
    this.sql = sql;
  }

  /** Called outside a transaction, it gives a detached shipment that no later step will see. */
  @Transactional
  public Optional<Shipment> read(UUID id) {
    return findByIdOptional(id);
  }

  /** Oldest first. */
  public List<Shipment> withIds(List<UUID> ids) {
    return ids.isEmpty() ? List.of() : list("id in ?1", Sort.ascending("id"), ids);
  }

  /** Stores a change that no event reports, and leaves the shipments detached. */
  public void changeAllOf(Collection<UUID> orderIds, Consumer<Shipment> change) {
    List<Shipment> found = list("orderId in ?1", orderIds);
    found.forEach(change);
    flush();
    found.forEach(getEntityManager()::detach);
  }

  public List<UUID> idsOf(List<UUID> orderIds) {
    return sql.query(
        "SELECT id FROM shipments WHERE order_id = ANY (?::uuid[])",
        row -> row.getObject(1, UUID.class),
        (Object) Sql.column(orderIds, id -> id));
  }

  /** Nearly every request is new, so this asks the index first and seldom loads an entity. */
  public Map<UUID, Shipment> storedAmong(Collection<UUID> ids) {
    List<UUID> stored =
        sql.query(
            "SELECT id FROM shipments WHERE id = ANY (?::uuid[])",
            Shipments::readId,
            (Object) column(ids, id -> id));
    return withIds(stored).stream().collect(toMap(Shipment::id, shipment -> shipment));
  }

  /** In the order of the page's ids. */
  public Page<Shipment> load(Page<UUID> ids) {
    Map<UUID, Shipment> byId =
        withIds(ids.items()).stream().collect(toMap(Shipment::id, shipment -> shipment));
    return ids.map(id -> requireNonNull(byId.get(id)));
  }

  /** Oldest first. */
  public Page<Shipment> page(
      Conditions matching, Optional<UUID> orderId, Optional<ShipmentStatus> status, Paging paging) {
    Conditions where =
        matching
            .and("order_id = ?", orderId)
            .and("status = ?", status.map(Enum::name))
            .and("id > ?", paging.cursor());
    Page<UUID> ids =
        paging.cut(
            sql.query(
                "SELECT id, line_count FROM shipments WHERE %s ORDER BY id LIMIT %d"
                    .formatted(where.clause(), paging.lookAhead()),
                row -> new Paging.Entry(readId(row), row.getInt(2)),
                where.arguments()));
    return load(ids);
  }

  /** Hibernate keeps no copy of these, and does not write them back. */
  public Map<UUID, Shipment> readOnly(Collection<UUID> ids) {
    return ids.isEmpty()
        ? Map.of()
        : find("id in ?1", ids).withHint(HibernateHints.HINT_READ_ONLY, true).list().stream()
            .collect(toMap(Shipment::id, shipment -> shipment));
  }

  /**
   * For each of these numbers, in any spelling, one shipment for each recipient and address that it
   * went to. They are given by {@link TrackingNumbers#keyOf}.
   */
  public Map<String, List<Shipment>> carrying(List<String> trackingNumbers) {
    List<Map.Entry<String, UUID>> found =
        sql.query(
            """
            SELECT id, number FROM unnest(?::text[]) AS number, LATERAL (
              SELECT DISTINCT ON (recipient::text, address::text) id FROM shipments
              WHERE tracking IS NOT NULL
                AND tracking_key(tracking->>'trackingNumber') = tracking_key(number)
              LIMIT 100) parcel
            """,
            row -> Map.entry(row.getString(2), readId(row)),
            (Object) column(Set.copyOf(trackingNumbers), Tracking::keyOf));
    Map<UUID, Shipment> byId = readOnly(found.stream().map(Map.Entry::getValue).toList());
    return found.stream()
        .collect(
            groupingBy(
                Map.Entry::getKey,
                mapping(entry -> requireNonNull(byId.get(entry.getValue())), toList())));
  }

  /** The parcels that left under this number, in any spelling. */
  public List<Shipment> allCarrying(String trackingNumber) {
    return withIds(
        sql.query(
            """
            SELECT id FROM shipments
            WHERE tracking IS NOT NULL AND tracking_key(tracking->>'trackingNumber') = tracking_key(?)
            LIMIT 100
            """,
            Shipments::readId,
            Tracking.keyOf(trackingNumber)));
  }

  /** The later shipment under which a cancelled one's goods wait here, as after an amendment. */
  @Transactional
  public Optional<Shipment> successorOf(Shipment old) {
    UUID replacedBy = old.replacedBy();
    if (replacedBy != null) {
      return findByIdOptional(replacedBy)
          .flatMap(next -> next.status().isUnshipped() ? Optional.of(next) : successorOf(next));
    }
    return old.status() != ShipmentStatus.CANCELLED
        ? Optional.empty()
        : find(
                "orderId = ?1 and status = ?2 and id > ?3 order by id",
                old.orderId(),
                ShipmentStatus.ACCEPTED,
                old.id())
            .firstResultOptional();
  }

  /** The shipments whose latest event has one of these numbers. */
  public List<UUID> lastReportedIn(List<EventRange> numbers) {
    return sql.query(
        """
        SELECT id FROM unnest(?::int8multirange) AS gap
        JOIN shipments ON event_number >= lower(gap) AND event_number < upper(gap)
        """,
        Shipments::readId,
        EventCounter.multirangeOf(numbers));
  }

  /** The first shipments whose latest event has a higher number, in the order of those events. */
  public List<Shipment> reportedAfter(long eventNumber, int limit) {
    return find("eventNumber > ?1", Sort.ascending("eventNumber"), eventNumber)
        .range(0, limit - 1)
        .list();
  }

  /**
   * The first of those whose latest event is above one number and up to another, in their order.
   */
  public List<Ended> endedBetween(long after, long upTo, int limit) {
    return sql.query(
        """
        SELECT id, event_number FROM shipments
        WHERE event_number > ? AND event_number <= ? AND status <> 'ACCEPTED'
        ORDER BY event_number LIMIT ?
        """,
        row -> new Ended(readId(row), row.getLong(2)),
        after,
        upTo,
        limit);
  }

  /** How many units of each of these SKUs are in accepted shipments. */
  public Map<String, Long> acceptedUnits(Collection<String> skus) {
    return sql
        .query(
            """
            SELECT sku, sum(quantity)
            FROM shipments, json_to_recordset(items) AS (sku text, quantity int)
            WHERE status = 'ACCEPTED' AND sku = ANY (?::text[]) GROUP BY sku
            """,
            row -> Map.entry(row.getString(1), row.getLong(2)),
            (Object) column(skus, sku -> sku))
        .stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static UUID readId(ResultSet row) throws SQLException {
    return row.getObject(1, UUID.class);
  }
}
