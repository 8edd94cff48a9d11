package io.sifang.benchmark.throughput.load;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * What became of a load's requests.
 *
 * @param refused answered with 503
 * @param firstFault the first answer that was neither 201 nor 503
 * @param microsToCreated from each intended send time to its 201
 */
public record Tally(
    long startedAt,
    long sent,
    long created,
    long refused,
    @Nullable String firstFault,
    Histogram microsToCreated) {

  /** Answered in another way, or not at all. */
  public long failed() {
    return sent - created - refused;
  }
}
