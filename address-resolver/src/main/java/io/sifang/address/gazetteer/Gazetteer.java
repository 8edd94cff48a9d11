package io.sifang.address.gazetteer;

import io.sifang.address.text.Cue;
import io.sifang.address.text.Cues;
import io.sifang.address.text.Folding;
import io.sifang.address.text.Text;
import io.sifang.address.text.Trie;
import io.sifang.address.text.Word;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every division, by code and by name. Filled by {@link GazetteerTable}, then only read. */
public final class Gazetteer {
  final Map<String, Division> byCode = new TreeMap<>();
  final Map<String, List<Division>> children = new HashMap<>();
  final Map<String, List<Division>> byFieldValue = new HashMap<>();
  final Trie<List<Sense>> names = new Trie<>();
  final Trie<List<Sense>> towns = new Trie<>();

  Gazetteer() {}

  public static Gazetteer load() {
    return GazetteerTable.read();
  }

  /** In the order of their codes. */
  public Collection<Division> divisions() {
    return Collections.unmodifiableCollection(byCode.values());
  }

  public List<Division> childrenOf(Division division) {
    return division.level() == Level.COUNTY
        ? List.of()
        : children.getOrDefault(division.code(), List.of());
  }

  /** What a whole field may mean: a country or a province by name, or anything by abbreviation. */
  public List<Division> meantBy(String fieldValue) {
    return byFieldValue.getOrDefault(Folding.key(fieldValue), List.of());
  }

  public Trie<List<Sense>> names() {
    return names;
  }

  /** The stems of towns, each with the counties that have such a town. */
  public Trie<List<Sense>> towns() {
    return towns;
  }

  /** Whether one of the division's towns begins here. The 人民 of 人民路 is in too many to count. */
  public boolean hasTownAt(Division division, Text text, int start) {
    int end = start;
    for (int node = towns.next(Trie.ROOT, text.at(end++));
        node != Trie.NONE;
        node = towns.next(node, text.at(end++))) {
      List<Sense> owners = towns.valueAt(node);
      if (owners == null || (owners.size() > 1 && isStreet(Cues.at(text, end)))) {
        continue;
      }
      for (Sense owner : owners) {
        if (division.covers(owner.division())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isStreet(Word word) {
    return word.is(Cue.STREET) && !word.is(Cue.TOWN_SUFFIX);
  }
}
