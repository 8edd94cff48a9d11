package io.sifang.model.message;

/** The event numbers from {@code first} to {@code last}, both included. */
public record EventRange(long first, long last) {
  public EventRange {
    if (first < 1 || last < first) {
      throw new IllegalArgumentException("an event range runs upwards from at least 1");
    }
  }
}
