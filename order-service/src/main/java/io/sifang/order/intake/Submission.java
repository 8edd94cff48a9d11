package io.sifang.order.intake;

import io.sifang.address.Resolution;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderKey;

/** A valid order that is not stored yet. */
public record Submission(OrderKey key, OrderContent content, Resolution resolution, String by) {
  /** Its share of a batch or a queue. */
  int weight() {
    return content.items().size();
  }
}
