package io.sifang.address.text;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** Finds the everyday words of cues.tsv in a text. */
public final class Cues {
  private static final int LONGEST_WORD = 22;
  private static final Trie<Word> WORDS = load();

  private Cues() {}

  /** The longest word that begins here; one of no length and no kind if there is none. */
  public static Word at(Text text, int start) {
    return longest(text, start, text.length());
  }

  /** Whether this stretch is exactly one word of this kind. */
  public static boolean spans(Text text, int start, int end, Cue cue) {
    Word word = longest(text, start, end);
    return word.length() == end - start && word.is(cue);
  }

  /** Whether a word of this kind ends here. */
  public static boolean endsAt(Text text, int end, Cue cue) {
    for (int start = end - 1; start >= Math.max(0, end - LONGEST_WORD); start--) {
      if (text.isWordEdge(start) && spans(text, start, end, cue)) {
        return true;
      }
    }
    return false;
  }

  private static Word longest(Text text, int start, int limit) {
    Word longest = Word.NONE;
    int node = Trie.ROOT;
    for (int i = start; i < limit && (i == start || !text.isPhraseEdge(i)); i++) {
      node = WORDS.next(node, text.at(i));
      if (node == Trie.NONE) {
        break;
      }
      Word word = WORDS.valueAt(node);
      if (word != null && text.isWordEdge(i + 1)) {
        longest = word;
      }
    }
    return longest;
  }

  private static Trie<Word> load() {
    Trie<Word> words = new Trie<>();
    for (String[] row : Tables.rows(Cues.class, "cues.tsv")) {
      for (String word : Tables.words(row[1])) {
        int node = words.add(word);
        Set<Cue> cues = EnumSet.of(Cue.valueOf(row[0]));
        cues.addAll(Objects.requireNonNullElse(words.valueAt(node), Word.NONE).cues());
        words.set(node, new Word(word.length(), cues));
      }
    }
    return words;
  }
}
