package io.sifang.address.text;

import java.util.EnumSet;
import java.util.Set;

/** An everyday word, with every kind that it belongs to. */
public record Word(int length, Set<Cue> cues) {
  static final Word NONE = new Word(0, EnumSet.noneOf(Cue.class));

  public boolean is(Cue cue) {
    return cues.contains(cue);
  }
}
