package io.sifang.address.pasted;

import java.util.regex.MatchResult;

/** A stretch of a line. */
record Span(int start, int end) {
  static Span of(MatchResult match) {
    return new Span(match.start(), match.end());
  }
}
