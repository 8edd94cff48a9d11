package io.sifang.order.orders;

import java.time.Instant;

/**
 * One line of an order's history.
 *
 * @param version the order's version after this step
 * @param by a key's role and name, or {@code system}
 */
public record Step(int version, Instant at, String by, Event event, String why) {
  static final String SYSTEM = "system";

  /** What happened. */
  public enum Event {
    PLACED,
    ROUTED,
    HELD,
    ACCEPTED
  }
}
