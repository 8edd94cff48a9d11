package io.sifang.order.intake;

import io.sifang.order.orders.OrderView;

/** What became of a submission. */
public sealed interface Placement {
  OrderView order();

  /** It is a new order, and on disk. */
  record Created(OrderView order) implements Placement {}

  /** It repeats an order that was placed before. */
  record Existing(OrderView order) implements Placement {}

  /** Its reference belongs to an order with other content. */
  record Conflicting(OrderView order) implements Placement {}
}
