package io.sifang.order.orders;

import static io.sifang.support.database.Sql.column;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.sifang.support.database.Sql;
import io.sifang.support.keys.Caller;
import io.sifang.support.paging.Page;
import io.sifang.support.paging.Paging;
import io.sifang.support.problems.Problems;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/** Finds orders, each with its shipments. */
@Singleton
public class Orders implements PanacheRepositoryBase<Order, UUID> {
  /** Ids of version 7 start with the time. */
  static final Comparator<Order> OLDEST_FIRST = Comparator.comparing(order -> order.id.toString());

  /** {@code shop || ''} keeps the planner off the shop's index, where one shop is every row. */
  private static final String IDS_BY_KEY =
      """
      SELECT found.id FROM unnest(?::text[], ?::text[]) AS wanted (reference, shop),
      LATERAL (SELECT id FROM orders WHERE reference = wanted.reference
               AND shop || '' = wanted.shop LIMIT 1) found
      """;

  private final Sql sql;
  private final OrderSearch search;

  Orders(Sql sql, OrderSearch search) {
    this.sql = sql;
    this.search = search;
  }

  /** Another shop's order is as absent as one that never was. */
  public Order seenBy(Caller caller, UUID id) {
    return withIds(List.of(id)).stream()
        .filter(order -> caller.maySee(order.shop))
        .findFirst()
        .orElseThrow(() -> Problems.notFound("No order has this id"));
  }

  /** Newest first. One statement reads order and shipments, so the two always agree. */
  public List<Order> withIds(Collection<UUID> ids) {
    return ids.isEmpty()
        ? List.of()
        : list("from Order o left join fetch o.shipments where o.id in ?1 order by o.id desc", ids);
  }

  public List<Order> withKeys(Collection<OrderKey> keys) {
    return withIds(
        sql.query(IDS_BY_KEY, row -> row.getObject(1, UUID.class), columnsOf(keys).toArray()));
  }

  /** Whether {@link #withKeys} would find any. */
  public Sql.Question<Boolean> anyHasOneOf(Collection<OrderKey> keys) {
    return new Sql.Question<>(
        "SELECT count(*) > 0 FROM (" + IDS_BY_KEY + ") ids",
        row -> row.getBoolean(1),
        columnsOf(keys));
  }

  private static List<Object> columnsOf(Collection<OrderKey> keys) {
    return List.of(column(keys, OrderKey::reference), column(keys, OrderKey::shop));
  }

  public Page<Order> page(OrderFilter filter, Paging paging) {
    Page<UUID> ids = paging.cut(search.newest(filter, paging));
    return new Page<>(withIds(ids.items()), ids.next());
  }
}
