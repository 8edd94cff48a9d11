package io.sifang.order.imports;

import io.sifang.order.orders.OrderContent;
import java.util.List;

/** What the rows of one order number come to. */
sealed interface Draft {
  /** An order to place. */
  record Ready(Line first, OrderContent content) implements Draft {}

  /** Unpaid, closed, cancelled or shipped already. */
  record Skipped() implements Draft {}

  /** None of it is placed. */
  record Faulty(List<Failure> failures) implements Draft {}
}
