package io.sifang.address;

import io.sifang.address.mentions.Mention;
import io.sifang.address.readings.Reading;
import io.sifang.address.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The words behind an answer, as they were typed: each once, in the order of the address. */
final class Evidence {
  private Evidence() {}

  static List<String> of(List<Reading> found, Text text) {
    if (found.size() == 1) {
      return typed(found.get(0).mentions(), text);
    }
    List<Mention> mentions = new ArrayList<>();
    for (Reading reading : found) {
      mentions.addAll(reading.mentions());
    }
    mentions.sort(Comparator.comparingInt(Mention::start));
    return typed(mentions, text);
  }

  static List<String> typed(List<Mention> mentions, Text text) {
    List<String> words = new ArrayList<>(mentions.size());
    for (Mention mention : mentions) {
      String word = text.typed(mention.start(), mention.end());
      if (!words.contains(word)) {
        words.add(word);
      }
    }
    return words;
  }
}
