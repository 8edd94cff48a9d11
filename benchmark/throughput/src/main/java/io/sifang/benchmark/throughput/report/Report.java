package io.sifang.benchmark.throughput.report;

import io.sifang.benchmark.throughput.measurements.Throughput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Prints results as they come, and saves them each time, so that a later failure loses none. */
public final class Report {
  private final Map<String, Object> results = new LinkedHashMap<>();
  private final @Nullable Path file;
  private boolean hasFailures;

  public Report(@Nullable Path file) {
    this.file = file;
  }

  public void add(String name, Object result) throws IOException {
    System.out.println(name + ": " + Json.line(result));
    addQuietly(name, result);
  }

  /**
   * Measures one part. If it fails, that is saved in its place, and the next part can still run.
   */
  public void measure(String name, Callable<Object> part) throws IOException {
    long start = System.nanoTime();
    Object result;
    try {
      result = part.call();
    } catch (Exception failure) {
      hasFailures = true;
      result = Map.of("failed", failure.toString());
    }
    add(name, result);
    System.out.printf("  That took %.0f s%n", (System.nanoTime() - start) / 1e9);
  }

  public boolean hasFailures() {
    return hasFailures;
  }

  /** For a result whose parts were printed while it was measured. */
  private void addQuietly(String name, Object result) throws IOException {
    results.put(name, result);
    if (file != null) {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Json.write(results, file);
    }
  }

  public void add(Throughput throughput) throws IOException {
    System.out.println("Orders a second: the median, and the range of the valid runs");
    for (Throughput.Result result : throughput.results()) {
      System.out.printf(
          "  %-8s %4d connections  %s%n",
          result.system(), result.connections(), result.perSecond());
    }
    for (String system : List.of("sifang", "baseline")) {
      Optional<Throughput.Result> best = throughput.bestOf(system);
      if (best.isPresent()) {
        add(system + "PerSecond", best.get().perSecond().median());
        add(system + "Connections", best.get().connections());
      }
    }
    if (throughput.ratio().isPresent()) {
      add("ratio", throughput.ratio().get());
    }
    addQuietly("throughput", throughput);
    if (file != null) {
      String name = file.getFileName().toString().replaceFirst("\\.json$", "") + ".svg";
      Files.writeString(file.resolveSibling(name), Chart.of(throughput.results()));
    }
  }
}
