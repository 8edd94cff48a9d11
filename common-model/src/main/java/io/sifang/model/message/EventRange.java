package io.sifang.model.message;

/** The event numbers from {@code first} to {@code last}, both included. */
public record EventRange(long first, long last) {
  /** Far beyond any real count, and far enough from overflow for arithmetic on ranges. */
  private static final long HIGHEST = 1L << 60;

  static void requireNumber(long eventNumber, long lowest) {
    if (eventNumber < lowest || eventNumber > HIGHEST) {
      throw new IllegalArgumentException("the event number is out of range");
    }
  }

  public EventRange {
    if (first < 1 || last < first || last > HIGHEST) {
      throw new IllegalArgumentException("an event range runs upwards from at least 1");
    }
  }
}
