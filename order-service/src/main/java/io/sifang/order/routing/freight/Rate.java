package io.sifang.order.routing.freight;

import io.sifang.model.Region;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one carrier charges from one warehouse to one area. A parcel pays the first band that it
 * fits. A heavier one pays by the steps, and without steps the carrier does not take it.
 *
 * @param to 2, 4 or 6 digits of a division code, or {@link #MAINLAND}. 330100 is kept as 3301
 * @param bands by rising weight; may be empty if there are steps
 * @param days from the warehouse to the door
 */
public record Rate(
    Region region, String carrier, String to, List<Band> bands, @Nullable Steps steps, int days) {
  public static final String MAINLAND = "CN";

  /** A heavier parcel has no price. With {@link #MAX_FEN}, this keeps all sums within a long. */
  public static final int MAX_GRAMS = 100_000_000;

  public static final int MAX_FEN = 10_000_000;
  public static final int MAX_DAYS = 365;

  /** What {@link #fenFor} gives for a parcel that the carrier does not take. */
  public static final long TOO_HEAVY = -1;

  private static final Pattern AREA = Pattern.compile("CN|([0-9]{2}){1,3}");

  /** One price for every weight up to and including this one. */
  public record Band(int upToGrams, int fen) {
    public Band {
      requireWithin("upToGrams", upToGrams, 1, MAX_GRAMS);
      requireWithin("fen", fen, 0, MAX_FEN);
    }
  }

  /** A price for the first weight, and one for each further step that is begun. */
  public record Steps(int firstGrams, int firstFen, int stepGrams, int stepFen) {
    public Steps {
      requireWithin("firstGrams", firstGrams, 0, MAX_GRAMS);
      requireWithin("firstFen", firstFen, 0, MAX_FEN);
      requireWithin("stepGrams", stepGrams, 1, MAX_GRAMS);
      requireWithin("stepFen", stepFen, 0, MAX_FEN);
    }

    long fenFor(long grams) {
      long further = Math.max(0, grams - firstGrams);
      return firstFen + (further + stepGrams - 1) / stepGrams * stepFen;
    }
  }

  public Rate {
    if (!AREA.matcher(to).matches()) {
      throw new IllegalArgumentException("to is neither CN nor 2, 4 or 6 digits");
    }
    to = DivisionCodes.withoutPadding(to);
    bands = List.copyOf(bands);
    if (bands.isEmpty() && steps == null) {
      throw new IllegalArgumentException("a rate needs bands or steps");
    }
    for (int i = 1; i < bands.size(); i++) {
      if (bands.get(i).upToGrams <= bands.get(i - 1).upToGrams) {
        throw new IllegalArgumentException("the bands' weights do not rise");
      }
    }
    requireWithin("days", days, 0, MAX_DAYS);
  }

  /** The price of a parcel of this weight, or {@link #TOO_HEAVY}. */
  public long fenFor(long grams) {
    for (int i = 0; i < bands.size(); i++) {
      if (grams <= bands.get(i).upToGrams) {
        return bands.get(i).fen;
      }
    }
    return steps == null || grams > MAX_GRAMS ? TOO_HEAVY : steps.fenFor(grams);
  }

  private static void requireWithin(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(name + " is not from " + least + " to " + most);
    }
  }
}
