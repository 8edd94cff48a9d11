package io.sifang.address.text;

/** Reads each traditional, full-width, accented or look-alike character as its plain form. */
public final class Folding {
  private static final char[] PLAIN = load();

  private Folding() {}

  public static char fold(char character) {
    return PLAIN[character];
  }

  /** The plain letters and digits alone, for comparing a whole field with a name. */
  public static String key(String text) {
    StringBuilder key = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char plain = fold(text.charAt(i));
      if (Character.isLetterOrDigit(plain)) {
        key.append(plain);
      }
    }
    return key.toString();
  }

  private static char[] load() {
    char[] plain = new char[Character.MAX_VALUE + 1];
    for (int i = 0; i < plain.length; i++) {
      plain[i] = (char) i;
    }
    for (String[] row : Tables.rows(Folding.class, "characters.tsv")) {
      for (int i = 0; i < row[1].length(); i++) {
        plain[row[1].charAt(i)] = row[0].charAt(0);
      }
    }
    return plain;
  }
}
