package io.sifang.address.text;

/**
 * An everyday word, with every kind that it belongs to.
 *
 * @param cues one bit for each {@link Cue}
 */
public record Word(int length, int cues) {
  static final Word NONE = new Word(0, 0);

  public boolean is(Cue cue) {
    return (cues & cue.bit()) != 0;
  }
}
