package io.sifang.address.delivery;

import java.util.regex.Pattern;

/** Recognises an address whose end a marketplace has hidden, or that was cut off. */
final class Masks {
  /** A masked phone (138****0002) or a masked name that stands alone (张**) hides no door. */
  private static final Pattern MASKED_RECIPIENT =
      Pattern.compile(
          "(?<!\\d)1\\d\\d[*＊xX]{4}\\d{4}|(?<![\\p{L}\\d*＊])\\p{IsHan}[*＊]{1,2}(?![\\p{L}\\d*＊])");

  /** A single star is a separator, as in 3*501, unless it stands for the number itself. */
  private static final Pattern MASK =
      Pattern.compile("[*＊]{2}|[×]{2}|(?<![a-zA-Z\\d])(?:[*＊]|[xX]{2,20})[路街号室栋幢]|[xX]{4}");

  private static final String DASHES = "-－‐‑–—―";

  private Masks() {}

  static boolean hideDoor(String typed) {
    return MASK.matcher(typed).find()
        && MASK.matcher(MASKED_RECIPIENT.matcher(typed).replaceAll(" ")).find();
  }

  /**
   * Whether a final dash stands for what is missing: 文三路- and 文三路90号-. After a door number and a
   * space it is only an empty last column.
   */
  static boolean isCutOff(String typed, boolean numbered) {
    String line = typed.stripTrailing();
    int end = line.length();
    while (end > 0 && DASHES.indexOf(line.charAt(end - 1)) >= 0) {
      end--;
    }
    return end < line.length()
        && (!numbered || (end > 0 && Character.isLetterOrDigit(line.charAt(end - 1))));
  }
}
