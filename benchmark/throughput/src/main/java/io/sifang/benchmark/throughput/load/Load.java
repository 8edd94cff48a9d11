package io.sifang.benchmark.throughput.load;

import java.time.Duration;

/**
 * How orders arrive.
 *
 * @param perSecond a fixed arrival rate, or 0 for a new request as soon as a connection is free
 */
public record Load(Catalogue catalogue, int connections, Duration duration, double perSecond) {
  private static final int SAMPLES_PER_SECOND = 200;

  /** At a fixed rate, the server is at first still taking up a thousand new connections. */
  public static final Duration LEAD_IN = Duration.ofSeconds(2);

  public static Load flatOut(int connections, Duration duration) {
    return new Load(Catalogue.UNTRACKED, connections, duration, 0);
  }

  public static Load atRate(double perSecond, int connections, Duration duration) {
    return new Load(Catalogue.UNTRACKED, connections, duration, perSecond);
  }

  public Load of(Catalogue other) {
    return new Load(other, connections, duration, perSecond);
  }

  /** When a request is meant to leave, however late the ones before it are. */
  long dueAt(long request, long start, long now) {
    return perSecond == 0 ? now : start + (long) (1e9 * request / perSecond);
  }

  boolean isTimed(long dueAt, long start) {
    return perSecond == 0 || dueAt - start >= LEAD_IN.toNanos();
  }

  boolean samples(long order) {
    return perSecond > 0 && order % (long) Math.ceil(perSecond / SAMPLES_PER_SECOND) == 0;
  }
}
