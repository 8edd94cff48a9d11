package io.sifang.order.orders.persistence;

import static java.util.stream.Collectors.joining;

import io.sifang.model.Region;
import io.sifang.model.Spaces;
import io.sifang.order.orders.Lateness;
import io.sifang.order.orders.OrderFilter;
import io.sifang.order.orders.OrderStatus;
import io.sifang.support.persistence.Sql;
import io.sifang.support.time.Ids;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Paging;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds the newest orders that fit a filter. */
@Singleton
class OrderSearch {
  private static final String HAS_REFERENCE =
      "id = ANY (ARRAY(SELECT id FROM (%s) found))".formatted(Orders.WITH_REFERENCE.formatted("?"));

  /** An id starts with the time at which it was made, which is this close to {@code placed_at}. */
  static final Duration ID_LAG = Duration.ofSeconds(30);

  /** Spelt out, so that the planner sees that the index {@code orders_by_ship_by} fits. */
  static final String IS_OPEN =
      Lateness.OPEN.stream().map(Enum::name).collect(joining("', '", "status IN ('", "')"));

  private static final UUID NO_END = new UUID(-1, -1);
  private static final int CANDIDATES_AT_ONCE = 2_000;

  private final Sql sql;
  private final SearchBlocks blocks;
  private final Clock clock;

  OrderSearch(Sql sql, SearchBlocks blocks, Clock clock) {
    this.sql = sql;
    this.blocks = blocks;
    this.clock = clock;
  }

  List<Paging.Entry> newest(OrderFilter filter, Paging paging) {
    if (filter.text().isEmpty() && filter.sku().isEmpty()) {
      return list(conditionsOf(filter, paging), paging.lookAhead());
    }
    // If the other filters leave only a few orders, those are quicker to read than the blocks.
    List<Paging.Entry> few = list(conditionsOf(filter, paging), CANDIDATES_AT_ONCE);
    return few.size() < CANDIDATES_AT_ONCE
        ? matching(few.stream().map(Paging.Entry::id).toList(), filter, paging)
        : throughBlocks(filter, paging, CANDIDATES_AT_ONCE);
  }

  List<Paging.Entry> throughBlocks(OrderFilter filter, Paging paging, int atOnce) {
    List<Paging.Entry> found = new ArrayList<>();
    UUID lowest = lowestIdOf(filter).orElse(new UUID(0, 0));
    UUID before = endOf(filter, paging).orElse(NO_END);
    while (true) {
      List<UUID> candidates = blocks.candidates(filter, lowest, before, atOnce);
      found.addAll(matching(candidates, filter, paging));
      if (found.size() >= paging.lookAhead() || candidates.size() < atOnce) {
        return found;
      }
      // Passes over the candidates that the other filters rule out, such as all that have shipped.
      List<Paging.Entry> next =
          list(conditionsOf(filter, new Paging(1, Optional.of(candidates.get(atOnce - 1)))), 1);
      if (next.isEmpty()) {
        return found;
      }
      before = after(next.get(0).id());
    }
  }

  private static UUID after(UUID id) {
    return new UUID(
        id.getMostSignificantBits() + (id.getLeastSignificantBits() == -1 ? 1 : 0),
        id.getLeastSignificantBits() + 1);
  }

  /**
   * Each OFFSET keeps the planner on the candidates, whatever index a filter has. The text comes
   * last, since it costs the most.
   */
  private List<Paging.Entry> matching(List<UUID> candidates, OrderFilter filter, Paging paging) {
    Conditions others =
        withoutRegion(filter, paging)
            .and(
                "EXISTS (SELECT FROM shipments WHERE order_id = orders.id AND %s OFFSET 0)"
                    .formatted(inRegion(filter)),
                filter.region().map(Region::name));
    Conditions text = SearchTerms.requireInOrder(new Conditions(), filter);
    return sql.query(
        """
        SELECT id, line_count FROM (
          SELECT * FROM (SELECT * FROM orders WHERE id = ANY (?::uuid[]) ORDER BY id DESC OFFSET 0) orders
          WHERE %s ORDER BY id DESC OFFSET 0) orders
        WHERE %s ORDER BY id DESC LIMIT %d
        """
            .formatted(others.clause(), text.clause(), paging.lookAhead()),
        OrderSearch::read,
        Stream.of(
                new Object[] {Sql.column(candidates, id -> id)},
                others.arguments(),
                text.arguments())
            .flatMap(Arrays::stream)
            .toArray());
  }

  private List<Paging.Entry> list(Conditions where, int limit) {
    return sql.query(
        "SELECT id, line_count FROM orders WHERE %s ORDER BY id DESC LIMIT %d"
            .formatted(where.clause(), limit),
        OrderSearch::read,
        where.arguments());
  }

  private static Paging.Entry read(ResultSet row) throws SQLException {
    return new Paging.Entry(row.getObject(1, UUID.class), row.getInt(2));
  }

  private static Optional<UUID> lowestIdOf(OrderFilter filter) {
    return filter
        .placedFrom()
        .map(time -> time.minus(ID_LAG))
        .filter(Instant.EPOCH::isBefore)
        .map(Ids::lowestAt);
  }

  private static Optional<UUID> endOf(OrderFilter filter, Paging paging) {
    return paging
        .cursor()
        .or(() -> filter.placedBefore().map(time -> Ids.lowestAt(time.plus(ID_LAG))));
  }

  private void requireTiming(Conditions where, OrderFilter.Timing timing) {
    Instant now = clock.instant();
    if (timing == OrderFilter.Timing.NOT_LATE) {
      where.andWith("(ship_by < ? AND " + IS_OPEN + ") IS NOT TRUE", Lateness.LATE.until(now));
    } else {
      Lateness lateness = timing == OrderFilter.Timing.LATE ? Lateness.LATE : Lateness.SOON;
      where
          .andWith("ship_by < ? AND " + IS_OPEN, lateness.until(now))
          .and("ship_by >= ?", lateness.from(now));
    }
  }

  /**
   * The planner does not carry the bound of the ids over to the shipments, so it is given twice.
   */
  private Conditions conditionsOf(OrderFilter filter, Paging paging) {
    Conditions where = withoutRegion(filter, paging);
    filter
        .region()
        .ifPresent(
            region ->
                where.andWith(
                    "id IN (SELECT order_id FROM shipments WHERE %s AND order_id < ?)"
                        .formatted(inRegion(filter)),
                    region.name(),
                    endOf(filter, paging).orElse(NO_END)));
    return where;
  }

  private static String inRegion(OrderFilter filter) {
    return filter.status().equals(Optional.of(OrderStatus.CANCELLED))
        ? "region = ?"
        : "region = ? AND status NOT IN ('REJECTED', 'CANCELLED')";
  }

  private Conditions withoutRegion(OrderFilter filter, Paging paging) {
    Conditions where = new Conditions();
    filter.phone().ifPresent(typed -> PhoneIndex.requirePhone(where, typed));
    filter
        .reference()
        .map(Spaces::strip)
        .ifPresent(text -> where.andWith(HAS_REFERENCE, text, text));
    filter.timing().ifPresent(timing -> requireTiming(where, timing));
    return where
        .and("id >= ?", lowestIdOf(filter))
        .and("id < ?", endOf(filter, paging))
        .and("placed_at >= ?", filter.placedFrom())
        .and("placed_at < ?", filter.placedBefore())
        .andIn("shop", filter.shops())
        .and("status = ?", filter.status().map(Enum::name))
        .and("hold IS NOT NULL AND hold->>'reason' = ?", filter.hold().map(Enum::name))
        // An array, because the planner has no statistics for a partial index: it would expect
        // thousands of matches, and walk all orders to find the newest.
        .and(
            "id = ANY (ARRAY(SELECT order_id FROM shipments WHERE tracking IS NOT NULL AND tracking_key(tracking->>'trackingNumber') = tracking_key(?)))",
            filter.trackingNumber())
        .and(
            "attention IS NOT NULL AND ?",
            Optional.of(filter.needsAttention()).filter(wanted -> wanted));
  }
}
