package io.sifang.address.text;

import java.util.List;

/**
 * An address as plain letters and digits. Spaces and punctuation are kept as gaps between the
 * characters, so a stray one hides no name, yet a comma still parts two phrases.
 */
public final class Text {
  /** The characters that came from one field. */
  public record Part(Field field, int start, int end) {}

  private final String typed;
  private final char[] characters;
  private final int[] origins;
  private final Gap[] gaps;
  private final int length;
  private final List<Part> parts;

  Text(String typed, char[] characters, int[] origins, Gap[] gaps, int length, List<Part> parts) {
    this.typed = typed;
    this.characters = characters;
    this.origins = origins;
    this.gaps = gaps;
    this.length = length;
    this.parts = parts;
  }

  public int length() {
    return length;
  }

  public List<Part> parts() {
    return parts;
  }

  /** The character at this position, or NUL beyond either end. */
  public char at(int position) {
    return position >= 0 && position < length ? characters[position] : '\0';
  }

  public boolean containsEither(char one, char other) {
    for (int i = 0; i < length; i++) {
      if (characters[i] == one || characters[i] == other) {
        return true;
      }
    }
    return false;
  }

  /** The plain characters of this stretch, as far as it lies within the text. */
  public String plain(int start, int end) {
    int from = Math.max(0, start);
    return new String(characters, from, Math.min(end, length) - from);
  }

  public Gap gapBefore(int position) {
    return gaps[position];
  }

  /** Chinese has no spaces, so there a word may begin or end anywhere. */
  public boolean isWordEdge(int position) {
    return gaps[position] != Gap.NONE || !isLatin(at(position)) || !isLatin(at(position - 1));
  }

  /** A phrase ends at punctuation, at a space in Chinese, and where letters or digits begin. */
  public boolean isPhraseEdge(int position) {
    char after = at(position);
    char before = at(position - 1);
    Gap gap = gaps[position];
    if (gap == Gap.NONE) {
      return isHan(after) != isHan(before) || (isLatin(before) && !isLatin(after));
    }
    return (gap != Gap.SPACE && gap != Gap.CAPITAL) || !isLatin(after) || !isLatin(before);
  }

  /** How many digits follow each other from here with no gap, counting no further than twelve. */
  public int digitsAt(int position) {
    int digits = 0;
    while (digits < 12
        && isDigit(at(position + digits))
        && (digits == 0 || gaps[position + digits] == Gap.NONE)) {
      digits++;
    }
    return digits;
  }

  /** All that the customer typed, with the fields run together. */
  public String typed() {
    return typed;
  }

  /** Where the character at this position stands in {@link #typed()}. */
  public int origin(int position) {
    return origins[position];
  }

  /** This stretch as the customer typed it. */
  public String typed(int start, int end) {
    return typed.substring(origins[start], origins[end - 1] + 1);
  }

  public static boolean isHan(char character) {
    return character >= '㐀' && character <= '鿿';
  }

  public static boolean isLatin(char character) {
    return character >= 'a' && character <= 'z';
  }

  public static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
