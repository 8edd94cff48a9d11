package io.sifang.benchmark.throughput.measurements;

import io.sifang.benchmark.throughput.load.Load;
import io.sifang.benchmark.throughput.load.Tally;
import io.sifang.benchmark.throughput.rig.Sifang;
import io.sifang.benchmark.throughput.runs.Percentiles;
import io.sifang.benchmark.throughput.runs.Runner;
import io.sifang.benchmark.throughput.runs.Spread;
import io.sifang.benchmark.throughput.runs.StoredWatch;
import io.sifang.stack.Service;
import io.sifang.stack.StackException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Milliseconds at a fixed arrival rate, from the intended send time.
 *
 * @param sentPerSecond less than intended only if every connection was waiting
 * @param toCreated to the 201, for every order after the lead-in
 * @param toStored to the committed shipment, for a sample of the watched regions' orders
 * @param storedPerSecond in the watched regions
 */
public record Latency(
    double intendedPerSecond,
    double sentPerSecond,
    long refused,
    Percentiles toCreated,
    Percentiles toStored,
    double storedPerSecond,
    @Nullable String voidBecause) {

  private static final int CONNECTIONS = 1_024;

  /** Seldom enough that watching takes little from what it watches. */
  private static final Duration POLL = Duration.ofMillis(25);

  private static final double LONE_ORDERS_PER_SECOND = 3;

  /** Several runs, and the median and range of their p99. */
  public record Series(Spread p99ToCreated, Spread p99ToStored, List<Latency> runs) {}

  public static Series atHalfOf(double peak, Runner runner, Plan plan, Sifang sifang) {
    List<Latency> runs =
        Stream.generate(() -> atHalfOf(peak, runner, plan, sifang, Service.REGIONS, () -> {}))
            .limit(plan.runs)
            .toList();
    return new Series(p99(runs, Latency::toCreated), p99(runs, Latency::toStored), runs);
  }

  private static Spread p99(List<Latency> runs, Function<Latency, Percentiles> time) {
    Stream<Latency> valid = runs.stream().filter(run -> run.voidBecause == null);
    return Spread.of(valid.map(time).mapToDouble(Percentiles::p99))
        .orElseThrow(() -> new StackException("Every run at half the peak was void"));
  }

  static Latency atHalfOf(
      double peak,
      Runner runner,
      Plan plan,
      Sifang sifang,
      List<String> regions,
      Runnable afterLoad) {
    Load load = plan.atRate(peak / 2, CONNECTIONS);
    return measure(runner, sifang, load, regions, POLL, afterLoad);
  }

  /** Each order finds the system idle. */
  public static Latency ofLoneOrders(Runner runner, Plan plan, Sifang sifang) {
    sifang.awaitCounting();
    Load load = plan.atRate(LONE_ORDERS_PER_SECOND, 1);
    return measure(runner, sifang, load, Service.REGIONS, Duration.ofMillis(1), () -> {});
  }

  private static Latency measure(
      Runner runner,
      Sifang sifang,
      Load load,
      List<String> regions,
      Duration poll,
      Runnable afterLoad) {
    runner.processes().awaitQuiet();
    StoredWatch watch = new StoredWatch(sifang, regions, poll);
    Runner.Sent sent = runner.send(sifang, load, watch);
    Tally tally = sent.tally();
    Percentiles toStored = watch.finish();
    double seconds = (System.nanoTime() - tally.startedAt()) / 1e9;
    long stored = sifang.shipmentsIn(regions);
    afterLoad.run();
    return new Latency(
        load.perSecond(),
        1e3 * tally.sent() / load.duration().toMillis(),
        tally.refused(),
        Percentiles.of(tally.microsToCreated()),
        toStored,
        stored / seconds,
        runner.finish(sent).voidBecause());
  }
}
