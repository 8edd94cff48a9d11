package io.sifang.address.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words and their values, looked up a character at a time. The edges lie in one open hash table, so
 * that a hundred thousand nodes cost a few arrays. Filled once while loading, then only read.
 */
public final class Trie<V> {
  public static final int ROOT = 0;

  /** No edge leads back to the root, so its number is free to mean that there is no such node. */
  public static final int NONE = 0;

  private static final int NODE_BITS = 24;

  /** Most lookups end at their first character, so the root's edges get a table of their own. */
  private final int[] rootEdges = new int[Character.MAX_VALUE + 1];

  private final List<@Nullable V> values = new ArrayList<>(Collections.nCopies(1, null));

  /** The character that leads to the node just after this one, so a word's tail needs no table. */
  private char[] straightOn = new char[512];

  /** For each node, a bit for each other character that may follow, which spares most probes. */
  private long[] followers = new long[straightOn.length];

  /** Each edge is its node, its character and its target, from the high bits down. */
  private long[] edges = new long[2 * followers.length];

  /** The node that follows on this character, or {@link #NONE}. */
  public int next(int node, char character) {
    if (node == ROOT) {
      return rootEdges[character];
    }
    if (character == straightOn[node] && character != '\0') {
      return node + 1;
    }
    if ((followers[node] & bit(character)) == 0) {
      return NONE;
    }
    return (int) edges[slot(key(node, character))] & ((1 << NODE_BITS) - 1);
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
    if (added == followers.length) {
      grow();
    }
    if (node == ROOT) {
      rootEdges[character] = added;
    } else if (added == node + 1) {
      straightOn[node] = character;
    } else {
      long key = key(node, character);
      edges[slot(key)] = (key << NODE_BITS) | added;
      followers[node] |= bit(character);
    }
    return added;
  }

  private void grow() {
    long[] oldEdges = edges;
    straightOn = Arrays.copyOf(straightOn, 2 * straightOn.length);
    followers = Arrays.copyOf(followers, straightOn.length);
    edges = new long[2 * followers.length];
    for (long edge : oldEdges) {
      if (edge != 0) {
        edges[slot(edge >>> NODE_BITS)] = edge;
      }
    }
  }

  private int slot(long key) {
    int mask = edges.length - 1;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
    while ((edges[slot] >>> NODE_BITS) != key && edges[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static long key(int node, char character) {
    return ((long) node << Character.SIZE) | character;
  }

  private static long bit(char character) {
    return 1L << (character % Long.SIZE);
  }
}
