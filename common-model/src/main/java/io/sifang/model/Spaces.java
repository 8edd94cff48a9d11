package io.sifang.model;

/** The blank characters that spreadsheets and chat programs leave around a value. */
public final class Spaces {
  private Spaces() {}

  /** Unlike {@link String#strip}, this also takes off no-break and zero-width spaces. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || character == '\u200B'
        || character == '\uFEFF';
  }
}
