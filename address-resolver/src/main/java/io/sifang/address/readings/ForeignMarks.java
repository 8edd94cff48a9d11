package io.sifang.address.readings;

import io.sifang.address.text.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Postal codes and scripts that only one country uses. */
final class ForeignMarks {
  private record Mark(String country, Pattern pattern) {
    Mark(String country, String regex) {
      this(country, Pattern.compile(regex));
    }
  }

  private static final List<Mark> MARKS =
      List.of(
          new Mark(
              "US",
              "\\b(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]"
                  + "|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \\d{5}\\b"),
          new Mark("CA", "\\b[A-Z]\\d[A-Z] \\d[A-Z]\\d\\b"),
          new Mark("GB", "\\b[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}\\b"),
          new Mark("JP", "[\\p{IsHiragana}\\p{IsKatakana}]{2,12}|丁目"),
          new Mark("KR", "\\p{IsHangul}{2,12}"),
          new Mark("TH", "\\p{IsThai}{2,24}"));

  private ForeignMarks() {}

  static Abroad.@Nullable Finding find(Text text) {
    if (!mayBeForeign(text)) {
      return null;
    }
    String typed = text.typed(0, text.length());
    for (Mark mark : MARKS) {
      Matcher matcher = mark.pattern().matcher(typed);
      if (matcher.find()) {
        return new Abroad.Finding(mark.country(), List.of(matcher.group()));
      }
    }
    return null;
  }

  /** Spares the patterns for an address that is all Chinese characters and digits. */
  private static boolean mayBeForeign(Text text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.at(i);
      if (character == '丁' || (!Text.isHan(character) && !Text.isDigit(character))) {
        return true;
      }
    }
    return false;
  }
}
