package io.sifang.benchmark.throughput.measurements;

import io.sifang.benchmark.throughput.report.Json;
import io.sifang.benchmark.throughput.rig.Sifang;
import io.sifang.benchmark.throughput.runs.Run;
import io.sifang.benchmark.throughput.runs.Runner;
import io.sifang.benchmark.throughput.runs.Spread;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sifang flat out for minutes, in runs that follow each other at once. It begins warm but empty, so
 * that the compiler's work is not mistaken for the effect of the store's size.
 *
 * @param at100k the run in which the store passed 100,000 orders, and its two neighbours
 * @param atMillion likewise; null if the store never got there
 */
public record Soak(
    @Nullable Spread at100k,
    @Nullable Spread atMillion,
    @Nullable Double ratio,
    List<Moment> moments) {

  /** The state after one run. */
  public record Moment(
      double minute,
      long orders,
      @Nullable Double perSecond,
      Map<String, Long> residentMegabytes,
      Map<String, Long> outboxKilobytes) {}

  public static Soak measure(double minutes, Runner runner, Plan plan, Sifang sifang) {
    runner.processes().awaitQuiet();
    sifang.forgetAllOrders();
    List<Run> runs = new ArrayList<>();
    List<Moment> moments = new ArrayList<>();
    long start = System.nanoTime();
    long orders = 0;
    double minute = 0;
    while (minute < minutes) {
      Run run = runner.run(sifang, plan.flatOut(plan.maxConnections()));
      orders += run.created();
      minute = (System.nanoTime() - start) / 60e9;
      Map<String, Long> resident = runner.processes().residentMegabytes(sifang.programs());
      Moment moment = new Moment(minute, orders, run.perSecond(), resident, outboxes(sifang));
      System.out.println("    " + Json.line(moment));
      runs.add(run);
      moments.add(moment);
    }
    Spread small = passing(100_000, runs, moments);
    Spread large = passing(1_000_000, runs, moments);
    return new Soak(
        small,
        large,
        small == null || large == null ? null : large.median() / small.median(),
        moments);
  }

  private static @Nullable Spread passing(int orders, List<Run> runs, List<Moment> moments) {
    int run = (int) moments.stream().filter(moment -> moment.orders() < orders).count();
    return run == runs.size()
        ? null
        : Spread.ofThroughput(runs.subList(Math.max(0, run - 1), Math.min(runs.size(), run + 2)))
            .orElse(null);
  }

  private static Map<String, Long> outboxes(Sifang sifang) {
    Map<String, Long> kilobytes = new LinkedHashMap<>();
    for (String service : sifang.programs()) {
      kilobytes.put(
          service,
          sifang.database(service).number("SELECT pg_total_relation_size('outbox') / 1024"));
    }
    return kilobytes;
  }
}
