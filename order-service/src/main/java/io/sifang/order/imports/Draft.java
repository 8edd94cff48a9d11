package io.sifang.order.imports;

import io.sifang.order.orders.OrderContent;
import java.util.List;

/** What the rows of one order number come to. */
sealed interface Draft {
  /** The row that stands for the order. */
  Line head();

  Closure closure();

  /** An order to place. */
  record Ready(Line head, Closure closure, OrderContent content) implements Draft {}

  /**
   * A status keeps it from shipping.
   *
   * @param isSkipped it is unpaid, closed or shipped, so nobody need look at it
   */
  record Stopped(Status cause, Closure closure, boolean isSkipped) implements Draft {
    @Override
    public Line head() {
      return cause.line();
    }
  }

  /** Some of its rows are bad, so none of it is placed. */
  record Faulty(Line head, Closure closure, List<Finding> failures) implements Draft {}
}
