package io.sifang.order.imports;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a whole number as any locale's spreadsheet writes it, unless it can be read two ways. */
final class Quantities {
  private static final Pattern WHOLE =
      Pattern.compile("\\+?(\\d{1,9}|\\d{1,3}(?:([,. '’])\\d{3}){1,2})(?:(?!\\2)[.,]0+)?");
  private static final Pattern AMBIGUOUS = Pattern.compile("\\d{1,3}[.,]\\d{3}");

  private Quantities() {}

  static Optional<Integer> read(String cell) {
    String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
    Matcher whole = WHOLE.matcher(text);
    return whole.matches() && !AMBIGUOUS.matcher(text).matches()
        ? Optional.of(Integer.valueOf(whole.group(1).replaceAll("\\D", "")))
        : Optional.empty();
  }

  static String faultOf(String cell) {
    if (cell.isEmpty()) {
      return "quantity is required";
    }
    return AMBIGUOUS.matcher(cell).matches()
        ? "quantity " + cell + " may have thousands or decimals; write it with digits only"
        : "quantity must be a whole number from 1 to 1,000,000";
  }
}
