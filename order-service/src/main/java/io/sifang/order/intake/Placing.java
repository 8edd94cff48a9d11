package io.sifang.order.intake;

import io.sifang.order.orders.NewOrders;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.OrderView;
import io.sifang.order.orders.Orders;
import io.sifang.order.routing.Router;
import io.sifang.support.time.Ids;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Routes and stores a batch of submissions, each reference once. */
@Singleton
public class Placing {
  private final Orders orders;
  private final NewOrders newOrders;
  private final Router router;
  private final Ids ids;
  private final Clock clock;

  Placing(Orders orders, NewOrders newOrders, Router router, Ids ids, Clock clock) {
    this.orders = orders;
    this.newOrders = newOrders;
    this.router = router;
    this.ids = ids;
    this.clock = clock;
  }

  /**
   * Gives one placement for each submission. If another replica stores one of the references first,
   * the unique index fails the transaction, and the next call finds that order.
   */
  @Transactional
  public List<Placement> place(List<Submission> batch) {
    Instant now = clock.instant();
    Map<OrderKey, Order> known = new HashMap<>();
    orders
        .withKeys(batch.stream().map(Submission::key).toList())
        .forEach(order -> known.put(order.key(), order));

    List<Order> created = new ArrayList<>();
    List<Placement> placements = new ArrayList<>();
    for (Submission each : batch) {
      Order order = known.get(each.key());
      if (order == null) {
        order = new Order(ids.next(), each.key(), each.content(), each.by(), now);
        order.follow(router.route(each.resolution(), each.content().items()), ids::next, now);
        known.put(each.key(), order);
        created.add(order);
        placements.add(new Placement.Created(OrderView.of(order)));
      } else if (order.wasPlacedWith(each.content())) {
        placements.add(new Placement.Existing(OrderView.of(order)));
      } else {
        placements.add(new Placement.Conflicting(OrderView.of(order)));
      }
    }
    newOrders.store(created);
    return placements;
  }
}
