package io.sifang.benchmark.throughput.measurements;

import io.sifang.benchmark.throughput.load.Load;
import io.sifang.benchmark.throughput.load.Tally;
import io.sifang.benchmark.throughput.rig.Sifang;
import io.sifang.benchmark.throughput.runs.Percentiles;
import io.sifang.benchmark.throughput.runs.Run;
import io.sifang.benchmark.throughput.runs.Runner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Twice the peak, at a fixed arrival rate.
 *
 * @param sentPerSecond less than intended if every connection was waiting
 * @param throughputKept as a share of the peak; null if the run is void
 * @param backlogEachSecond the orders that were taken but not yet accepted
 */
public record Overload(
    double intendedPerSecond,
    double sentPerSecond,
    @Nullable Double throughputKept,
    double shareRefused,
    long greatestBacklog,
    List<Long> backlogEachSecond,
    Percentiles toCreated,
    Run run) {

  /** More than the order service admits at once, or it would never have to refuse. */
  private static final int CONNECTIONS = 4_000;

  public static Overload measure(double peak, Runner runner, Plan plan, Sifang sifang) {
    runner.processes().awaitQuiet();
    Load load = plan.atRate(2 * peak, CONNECTIONS);
    AtomicBoolean loading = new AtomicBoolean(true);
    CompletableFuture<List<Long>> watching =
        CompletableFuture.supplyAsync(
            () -> backlogWhile(loading, sifang), work -> new Thread(work).start());
    Runner.Sent sent = runner.send(sifang, load, sample -> {});
    loading.set(false);
    Run run = runner.finish(sent);
    List<Long> backlog = watching.join();
    Tally tally = sent.tally();
    Double perSecond = run.perSecond();
    return new Overload(
        load.perSecond(),
        1e3 * tally.sent() / load.duration().toMillis(),
        perSecond == null ? null : perSecond / peak,
        (double) tally.refused() / tally.sent(),
        Collections.max(backlog),
        backlog,
        Percentiles.of(tally.microsToCreated()),
        run);
  }

  private static List<Long> backlogWhile(AtomicBoolean loading, Sifang sifang) {
    List<Long> backlog = new ArrayList<>();
    do {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
      backlog.add(sifang.backlog());
    } while (loading.get());
    return backlog;
  }
}
