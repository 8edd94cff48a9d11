package io.sifang.address.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words and their values, looked up a character at a time. The edges lie in one open hash table, so
 * that a hundred thousand nodes cost three arrays. Filled once while loading, then only read.
 */
public final class Trie<V> {
  public static final int ROOT = 0;

  /** No edge leads back to the root, so its number is free to mean that there is no such node. */
  public static final int NONE = 0;

  /** Most lookups end at their first character, so the root's edges get a table of their own. */
  private final int[] rootEdges = new int[Character.MAX_VALUE + 1];

  private final List<@Nullable V> values = new ArrayList<>(Collections.nCopies(1, null));
  private long[] edges = new long[1024];
  private int[] targets = new int[edges.length];

  /** The node that follows on this character, or {@link #NONE}. */
  public int next(int node, char character) {
    return node == ROOT ? rootEdges[character] : targets[slot(edge(node, character))];
  }

  public @Nullable V valueAt(int node) {
    return values.get(node);
  }

  /** The node at the end of this word, added if it is new. */
  public int add(String word) {
    int node = ROOT;
    for (int i = 0; i < word.length(); i++) {
      char character = Folding.fold(word.charAt(i));
      int next = next(node, character);
      node = next == NONE ? branch(node, character) : next;
    }
    return node;
  }

  public void set(int node, V value) {
    values.set(node, value);
  }

  private int branch(int node, char character) {
    int added = values.size();
    values.add(null);
    if (node == ROOT) {
      rootEdges[character] = added;
    } else {
      if (2 * added > edges.length) {
        grow();
      }
      link(edge(node, character), added);
    }
    return added;
  }

  private void grow() {
    long[] oldEdges = edges;
    int[] oldTargets = targets;
    edges = new long[4 * oldEdges.length];
    targets = new int[edges.length];
    for (int i = 0; i < oldEdges.length; i++) {
      if (oldTargets[i] != NONE) {
        link(oldEdges[i], oldTargets[i]);
      }
    }
  }

  private void link(long edge, int target) {
    int slot = slot(edge);
    edges[slot] = edge;
    targets[slot] = target;
  }

  private int slot(long edge) {
    int mask = edges.length - 1;
    int slot = (int) ((edge * 0x9E3779B97F4A7C15L) >>> 40) & mask;
    while (edges[slot] != edge && edges[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static long edge(int node, char character) {
    return ((long) node << Character.SIZE) | character;
  }
}
