package io.sifang.order.orders;

import static java.util.Comparator.comparing;

import io.sifang.order.routing.Hold;
import io.sifang.support.text.Phrase;
import java.util.Comparator;
import java.util.List;

/**
 * One reason why an order must not leave, even though routing could send it. An order can have
 * several, and goes on once the last has ended.
 *
 * @param phrase its sentence, as {@link Phrase#toJson} writes it
 * @param since the order's version when it began
 */
public record Ground(Hold.Reason reason, String phrase, String by, int since) {
  /**
   * The reasons that are grounds; a new one joins this list. Of an order's grounds, the first of
   * these is the one that it shows as its hold.
   */
  static final List<Hold.Reason> REASONS =
      List.of(
          Hold.Reason.MARKETPLACE, Hold.Reason.MANUAL, Hold.Reason.NOTE, Hold.Reason.NOT_BEFORE);

  static final Comparator<Ground> AS_SHOWN = comparing(ground -> REASONS.indexOf(ground.reason));

  public Ground {
    if (!covers(reason)) {
      throw new IllegalArgumentException("Only routing holds an order as " + reason);
    }
  }

  /** Whether a hold for this reason is a ground, and not a decision of routing. */
  public static boolean covers(Hold.Reason reason) {
    return REASONS.contains(reason);
  }

  public Phrase why() {
    return Phrase.fromJson(phrase);
  }

  Hold asHold() {
    return Hold.of(reason, why(), List.of());
  }
}
