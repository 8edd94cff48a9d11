package io.sifang.chaos.check;

import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One breach of the promise. */
public record Finding(Kind kind, String detail) {
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  public enum Kind {
    /** An answered order, some of its units or a confirmed step is nowhere. */
    LOST("lost"),
    /** More units are live than were ordered. */
    DOUBLED("doubled"),
    /** In a warehouse that there was no reason to choose. */
    MISPLACED("misplaced"),
    /** Unanswered, held without a true reason, or seen differently by the two sides. */
    STUCK("stuck"),
    /** Other content than was ordered, or a state that nobody asked for. */
    ALTERED("altered"),
    /** A shipment without its order, or an order that no shop placed. */
    ORPHANED("orphaned"),
    /** Stock that does not add up. */
    MISCOUNTED("miscounted"),
    /** A request was sent more often than any run of losses explains. */
    FLOODED("flooded"),
    /** A parcel with two live waybills, or a live one that no parcel needs, or the reverse. */
    WAYBILL("wrong waybills"),
    PARKED("good messages parked"),
    BAD_REFUSAL("bad refusals");

    public final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  /** The ids that it names, of orders and of anything else. */
  public Stream<UUID> ids() {
    return ID.matcher(detail).results().map(id -> UUID.fromString(id.group())).distinct();
  }

  @Override
  public String toString() {
    return kind + ": " + detail;
  }
}
