package io.sifang.benchmark.addresses;

import io.sifang.address.Place;
import io.sifang.address.Resolution;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What would become of an order to a labelled address, from the best to the worst. */
enum Outcome {
  RIGHT,
  HELD,
  /** Placed in another province, which happens to have the same warehouse. */
  WRONG_PROVINCE,
  /** Sent to another warehouse, or sent when it should have been held. */
  WRONG_WAREHOUSE;

  /** The best outcome for any of the answers that the label joins with "or". */
  static Outcome of(Resolution resolution, String label, Zones zones) {
    return Stream.of(label.split(" or ", -1))
        .map(expected -> against(resolution, expected, zones))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static Outcome against(Resolution resolution, String expected, Zones zones) {
    List<Place> candidates = candidates(resolution);
    boolean isProvince = expected.matches("\\d\\d");
    boolean named = candidates.stream().anyMatch(place -> place.provinceCode().equals(expected));
    Optional<String> due = isProvince ? zones.regionOf(expected) : Optional.of(expected);
    Optional<String> sent = zones.route(candidates);
    if (sent.isEmpty()) {
      return expected.equals("hold") || (due.isEmpty() && named) ? RIGHT : HELD;
    }
    if (!sent.equals(due)) {
      return WRONG_WAREHOUSE;
    }
    return named || !isProvince ? RIGHT : WRONG_PROVINCE;
  }

  private static List<Place> candidates(Resolution resolution) {
    if (resolution instanceof Resolution.Placed placed) {
      return List.of(placed.place());
    }
    return resolution instanceof Resolution.Ambiguous ambiguous
        ? ambiguous.candidates()
        : List.of();
  }
}
