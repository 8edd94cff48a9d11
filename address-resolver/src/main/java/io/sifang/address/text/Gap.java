package io.sifang.address.text;

import org.jspecify.annotations.Nullable;

/** What stood between two characters of an address, from the weakest break to the strongest. */
public enum Gap {
  NONE,
  /** Only a capital letter, which may begin a word (ZhejiangHangzhou) or not (HangZhou). */
  CAPITAL,
  SPACE,
  BRACKET,
  PUNCTUATION,
  /** The edge of a field, which no name crosses. */
  EDGE;

  /** The gap that this character makes, or null if it is part of the text. */
  static @Nullable Gap madeBy(char plain) {
    if (Text.isHan(plain) || Text.isLatin(plain) || Text.isDigit(plain)) {
      return null;
    }
    return switch (plain) {
      case '\'', '`', '‘', '’', 'ʼ' -> NONE; // Xi'an
      case ' ', '.', '-', '_', '·', '&' -> SPACE;
      default ->
          switch (Character.getType(plain)) {
            case Character.FORMAT, Character.NON_SPACING_MARK -> NONE;
            case Character.START_PUNCTUATION, Character.END_PUNCTUATION -> BRACKET;
            default -> Character.isLetter(plain) ? null : PUNCTUATION;
          };
    };
  }

  Gap widest(Gap other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
