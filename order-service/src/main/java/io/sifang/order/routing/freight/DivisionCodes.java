package io.sifang.order.routing.freight;

import java.util.regex.Pattern;

/** Codes of GB/T 2260, or their first 2 or 4 digits, as zones and rates name areas. */
public final class DivisionCodes {
  private static final Pattern PADDED = Pattern.compile("^(..|....)(00)+$");

  private DivisionCodes() {}

  /** 330000 is 33, and 330100 is 3301. */
  public static String withoutPadding(String code) {
    return PADDED.matcher(code).replaceFirst("$1");
  }

  /** False for Taiwan (71), Hong Kong (81) and Macao (82). */
  public static boolean isMainland(String code) {
    return code.compareTo("71") < 0;
  }
}
