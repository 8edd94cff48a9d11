package io.sifang.order.routing;

import java.util.List;

/** Why an order waits, and the places that its address may mean. */
public record Hold(Reason reason, String detail, List<PlaceName> candidates) {
  /** What has to change before the order can go. */
  public enum Reason {
    UNKNOWN_ADDRESS,
    AMBIGUOUS_ADDRESS,
    OUTSIDE_COVERAGE
  }
}
