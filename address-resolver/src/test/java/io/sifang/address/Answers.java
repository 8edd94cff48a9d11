package io.sifang.address;

import java.util.List;
import java.util.Locale;

/** One resolver for all the tests, and its answers in a word. */
final class Answers {
  static final AddressResolver RESOLVER = AddressResolver.load();

  private Answers() {}

  /** The division code, the country, or "ambiguous", "contradictory" or "unknown". */
  static String inAWord(Resolution resolution) {
    if (resolution instanceof Resolution.Placed placed) {
      return placed.place().divisionCode();
    }
    if (resolution instanceof Resolution.Foreign foreign) {
      return foreign.country();
    }
    return resolution.getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** The places to which an order with this answer might be sent. */
  static List<Place> candidates(Resolution resolution) {
    if (resolution instanceof Resolution.Placed placed) {
      return List.of(placed.place());
    }
    return resolution instanceof Resolution.Ambiguous several ? several.candidates() : List.of();
  }
}
