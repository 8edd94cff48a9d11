package io.sifang.benchmark.throughput.runs;

import org.HdrHistogram.Histogram;

/** Latency in milliseconds. */
public record Percentiles(double p50, double p99, double max, long samples) {
  public static Percentiles of(Histogram micros) {
    return new Percentiles(
        micros.getValueAtPercentile(50) / 1e3,
        micros.getValueAtPercentile(99) / 1e3,
        micros.getMaxValue() / 1e3,
        micros.getTotalCount());
  }
}
