package io.sifang.order.routing;

import java.util.List;

/**
 * Why an order waits.
 *
 * @param candidates the places that its address may mean
 * @param skus the SKUs that no open warehouse has enough of
 */
public record Hold(Reason reason, String detail, List<PlaceName> candidates, List<String> skus) {
  /** What has to change before the order can go. */
  public enum Reason {
    UNKNOWN_ADDRESS,
    AMBIGUOUS_ADDRESS,
    OUTSIDE_COVERAGE,
    NO_WAREHOUSE,
    OUT_OF_STOCK,
    INCOMPLETE_RECIPIENT,
    POSSIBLE_DUPLICATE
  }

  public static Hold of(Reason reason, String detail, List<String> skus) {
    return new Hold(reason, detail, List.of(), skus);
  }
}
