package io.sifang.address.pasted;

import io.sifang.address.text.Folding;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A pasted line, from which each part is cut once it is known. What is left is the address. */
final class Line {
  private static final char CUT = '\u0001';
  private static final String SEPARATORS = ",;、|。\t\r\n" + CUT;

  /** Beside a part these are separators too, though an address has them inside its words. */
  private static final String JOINERS = "+-—:/";

  private static final String LETTER = "[^ " + SEPARATORS + "]";
  private static final String LATIN_WORD = "[!-~&&" + LETTER + "]++(?!" + LETTER + ")";

  /** A space parts Chinese words, but neither Latin ones nor the two characters of 张 三. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\p{IsHan} \\p{IsHan}(?!%1$s)|%2$s(?: %2$s){0,20}|%1$s+".formatted(LETTER, LATIN_WORD));

  /** Beside a Chinese word a joiner parts words too: 文三路90号/李园园. */
  private static final Pattern PARTING_JOINER =
      Pattern.compile("(?<=\\p{IsHan})[-+/](?=[\\p{L}\\d])|(?<=[\\p{L}\\d])[-+/](?=\\p{IsHan})");

  private final String typed;
  private final char[] plain;

  Line(String pasted) {
    // Phones and chat programs wrap a copied number in invisible marks.
    typed = pasted.replaceAll("\\p{Cf}", "").replaceAll("\\p{Zs}", " ");
    plain = typed.toCharArray();
    for (int i = 0; i < plain.length; i++) {
      plain[i] = Folding.fold(plain[i]);
    }
  }

  /** In lower case, half width and simplified characters, each at its place in what was typed. */
  String plain() {
    return String.valueOf(plain);
  }

  String plain(Span span) {
    return String.valueOf(plain, span.start(), span.end() - span.start());
  }

  String typed(Span span) {
    return typed.substring(span.start(), span.end());
  }

  /** Takes a part out, with the brackets and dashes that set it off. */
  void cut(Span span) {
    int start = span.start();
    int end = span.end();
    while (start > 0 && (JOINERS + "([【").indexOf(plain[start - 1]) >= 0) {
      start--;
    }
    while (end < plain.length && (JOINERS + ")]】").indexOf(plain[end]) >= 0) {
      end++;
    }
    Arrays.fill(plain, start, end, CUT);
  }

  /** The words that are left. */
  List<Span> tokens() {
    String parted = PARTING_JOINER.matcher(plain()).replaceAll(",");
    return TOKEN.matcher(parted).results().map(Span::of).toList();
  }

  /** What is left, on one line, with a space where something was cut out. */
  String rest() {
    StringBuilder rest = new StringBuilder();
    int previousEnd = -1;
    for (Span token : tokens()) {
      if (previousEnd >= 0) {
        Span gap = new Span(/* start= */ previousEnd, /* end= */ token.start());
        rest.append(plain(gap).chars().anyMatch(Character::isISOControl) ? " " : typed(gap));
      }
      rest.append(typed(token));
      previousEnd = token.end();
    }
    return rest.toString();
  }
}
