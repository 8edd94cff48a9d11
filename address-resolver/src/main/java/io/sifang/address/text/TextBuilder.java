package io.sifang.address.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the fields of an address into one {@link Text}. */
public final class TextBuilder {
  private String typed = "";
  private final List<Text.Part> parts = new ArrayList<>(1);
  private char[] characters = new char[0];
  private int[] origins = new int[0];
  private Gap[] gaps = {Gap.EDGE};
  private int length;

  public TextBuilder add(Field field, @Nullable String value) {
    if (value == null) {
      return this;
    }
    int start = length;
    characters = Arrays.copyOf(characters, length + value.length());
    origins = Arrays.copyOf(origins, characters.length);
    gaps = Arrays.copyOf(gaps, characters.length + 1);
    append(value, plain(value));
    gaps[length] = Gap.EDGE;
    closeUpSpacedCharacters(start);
    typed = typed.concat(value);
    if (length > start) {
      parts.add(new Text.Part(field, start, length));
    }
    return this;
  }

  public Text build() {
    return new Text(typed, characters, origins, gaps, length, parts);
  }

  private static char[] plain(String value) {
    char[] plain = value.toCharArray();
    boolean labelled = false;
    for (int i = 0; i < plain.length; i++) {
      char given = plain[i];
      plain[i] = !Text.isHan(given) && Character.isSpaceChar(given) ? ' ' : Folding.fold(given);
      labelled |= plain[i] == ':';
    }
    if (labelled) {
      Labels.blank(plain);
    }
    return plain;
  }

  private void append(String value, char[] plain) {
    Gap before = Gap.EDGE;
    for (int i = 0; i < plain.length; i++) {
      Gap gap = Gap.madeBy(plain[i]);
      if (gap == null) {
        characters[length] = plain[i];
        origins[length] = typed.length() + i;
        gaps[length++] = before == Gap.NONE && isInnerCapital(value, i) ? Gap.CAPITAL : before;
        before = Gap.NONE;
      } else {
        before = before.widest(gap);
      }
    }
  }

  private static boolean isInnerCapital(String value, int index) {
    char letter = value.charAt(index);
    return letter >= 'A' && letter <= 'Z' && Text.isLatin(value.charAt(index - 1));
  }

  /** In "南 京 路" the spaces part no words, since every character has them. */
  private void closeUpSpacedCharacters(int start) {
    boolean previousAlone = false;
    for (int i = start; i < length; i++) {
      boolean alone = gaps[i] != Gap.NONE && gaps[i + 1] != Gap.NONE && Text.isHan(characters[i]);
      if (alone && previousAlone && gaps[i] == Gap.SPACE) {
        gaps[i] = Gap.NONE;
      }
      previousAlone = alone;
    }
  }
}
