package io.sifang.address.readings;

import io.sifang.address.text.Cue;
import io.sifang.address.text.Cues;
import io.sifang.address.text.Text;
import io.sifang.address.text.Word;

/** Parts of an address that are no names: its street, and the recipient's phone. */
final class Landmarks {
  private static final int SHORTEST_PHONE = 7;

  private Landmarks() {}

  /** Whether a street with its number ends in this stretch. */
  static boolean hasStreet(Text text, int start, int end) {
    for (int i = start; i < end; i++) {
      Word word = text.isWordEdge(i) ? Cues.at(text, i) : null;
      if (word != null
          && word.is(Cue.STREET)
          && (Text.isLatin(text.at(i)) || Text.isDigit(text.at(i + word.length())))) {
        return true;
      }
    }
    return false;
  }

  static boolean isPhoneAt(Text text, int position) {
    return text.digitsAt(position) >= SHORTEST_PHONE;
  }

  static boolean hasPhone(Text text) {
    for (int i = 0; i < text.length(); i++) {
      if (isPhoneAt(text, i)) {
        return true;
      }
    }
    return false;
  }
}
