package io.sifang.address.readings;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.NameForm;
import io.sifang.address.text.Folding;
import io.sifang.address.text.Gap;
import io.sifang.address.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles a tie by the postal code. It never overrules the name of a division. */
public final class PostalCodes {
  private static final int DIGITS = 6;
  private static final String PLACEHOLDER = "000000";

  private PostalCodes() {}

  /** The code in its field, else the only six digits in the text that number no house. */
  public static @Nullable String find(@Nullable String field, Text text) {
    String given = field == null ? "" : Folding.key(field);
    if (!given.isEmpty()) {
      return given.length() == DIGITS ? given : null;
    }
    String found = null;
    for (int i = 0; i < text.length(); i++) {
      boolean begins = !Text.isDigit(text.at(i - 1)) || text.gapBefore(i) != Gap.NONE;
      if (begins && text.digitsAt(i) == DIGITS && text.at(i + DIGITS) != '号') {
        if (found != null) {
          return null;
        }
        found = Folding.key(text.typed(i, i + DIGITS));
      }
    }
    return found;
  }

  /** The candidates whose province, and then prefecture, fit the code best. */
  public static List<Reading> settle(List<Reading> tied, String code) {
    int best = tied.stream().mapToInt(reading -> fit(reading.division(), code)).max().orElse(0);
    return tied.stream().filter(reading -> fit(reading.division(), code) == best).toList();
  }

  /**
   * Whether a town is all that the address names, and its code is of another province. It may then
   * be a town that the table does not have.
   */
  public static boolean doubtsLoneTown(
      List<Reading> candidates, @Nullable String field, Text text) {
    Reading first = candidates.get(0);
    if (first.isConfirmed()
        || first.first().form() != NameForm.LOCAL
        || !first.division().isMainland()) {
      return false;
    }
    String code = find(field, text);
    return code != null
        && !code.equals(PLACEHOLDER)
        && candidates.stream().noneMatch(town -> fitsProvince(town.division(), code));
  }

  /** Whether the code is one of the division's province. */
  public static boolean fitsProvince(Division division, String code) {
    return fit(division.province(), Folding.key(code)) > 0;
  }

  private static int fit(@Nullable Division division, String code) {
    if (division == null) {
      return 0;
    }
    boolean fits = division.postalPrefixes().stream().anyMatch(code::startsWith);
    return (fits ? 1 : 0) + fit(division.parent(), code);
  }
}
