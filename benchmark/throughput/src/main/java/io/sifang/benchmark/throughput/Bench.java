package io.sifang.benchmark.throughput;

import io.sifang.benchmark.throughput.measurements.Additions;
import io.sifang.benchmark.throughput.measurements.Additions.Setup;
import io.sifang.benchmark.throughput.measurements.Latency;
import io.sifang.benchmark.throughput.measurements.Lookups;
import io.sifang.benchmark.throughput.measurements.Overload;
import io.sifang.benchmark.throughput.measurements.Plan;
import io.sifang.benchmark.throughput.measurements.Planning;
import io.sifang.benchmark.throughput.measurements.Reports;
import io.sifang.benchmark.throughput.measurements.RoutingTime;
import io.sifang.benchmark.throughput.measurements.Soak;
import io.sifang.benchmark.throughput.measurements.Throughput;
import io.sifang.benchmark.throughput.measurements.TrackedStock;
import io.sifang.benchmark.throughput.measurements.WarehouseDown;
import io.sifang.benchmark.throughput.measurements.WholeLife;
import io.sifang.benchmark.throughput.report.Report;
import io.sifang.benchmark.throughput.rig.Baseline;
import io.sifang.benchmark.throughput.rig.Contender;
import io.sifang.benchmark.throughput.rig.Processes;
import io.sifang.benchmark.throughput.rig.Rig;
import io.sifang.benchmark.throughput.rig.Sifang;
import io.sifang.benchmark.throughput.runs.Runner;
import io.sifang.stack.Stack;
import io.sifang.stack.StackException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of scripts/bench, and the order of its parts. */
@Command(
    name = "scripts/bench",
    sortOptions = false,
    description =
        "Measures Sifang against the textbook design, on a stack of its own. Fails if a run is void or a part fails.")
public final class Bench implements Callable<Integer> {
  private final Path checkout = Path.of(System.getProperty("sifang.home", "."));

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Save the results, and an SVG chart beside them.")
  @Nullable Path json;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      description =
          "Of sifang, baseline, latency, lone, overload, stock, cost, everything, life,"
              + " down, planner, routing.")
  Set<Part> parts = EnumSet.noneOf(Part.class);

  @Option(
      names = "--soak",
      paramLabel = "MINUTES",
      description = "Run flat out, then time every lookup.")
  double soakMinutes;

  @Option(
      names = "--reports",
      paramLabel = "ORDERS",
      description = "Store so many shipped orders by SQL, then time the reports.")
  int reportedOrders;

  @Mixin Plan plan = new Plan();

  @Option(
      names = "--peak",
      paramLabel = "N",
      description = "Base the fixed rates on this peak, not a measured one.")
  double peak;

  @Option(
      names = "--jvm-flag",
      paramLabel = "FLAG",
      description = "One more for every service; {service} in it becomes the service's name.")
  List<String> jvmFlags = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    if (parts.isEmpty() && soakMinutes == 0 && reportedOrders == 0) {
      parts = EnumSet.allOf(Part.class);
    }
    if (peak == 0 && parts.stream().anyMatch(Part::needsPeak)) {
      parts.add(Part.SIFANG);
    }
    Report report = new Report(json);
    report.add(
        "machine",
        "%d cores, %s, Java %s"
            .formatted(
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.arch"),
                Runtime.version()));
    if (parts.contains(Part.ROUTING)) {
      report.add("routing", RoutingTime.measure(checkout));
    }
    if (!needsSifang() && !parts.contains(Part.BASELINE)) {
      return 0;
    }
    try (Rig rig = new Rig(checkout, jvmFlags)) {
      System.out.println("Starting. The logs are in " + rig.logs());
      Runner runner = new Runner(new Processes(rig.stack()));
      measure(rig, runner, report);
      report.add("voidRuns", runner.voidRuns());
      return runner.voidRuns() == 0 && !report.hasFailures() ? 0 : 1;
    } catch (StackException e) {
      System.err.println(e.getMessage());
      return 1;
    }
  }

  private boolean needsSifang() {
    return soakMinutes > 0 || reportedOrders > 0 || parts.stream().anyMatch(Part::needsSifang);
  }

  private void measure(Rig rig, Runner runner, Report report) throws IOException {
    Optional<Baseline> baseline =
        parts.contains(Part.BASELINE) ? Optional.of(rig.startBaseline()) : Optional.empty();
    Optional<Sifang> sifang = needsSifang() ? Optional.of(rig.startSifang()) : Optional.empty();
    List<Contender> running = Stream.<Contender>concat(baseline.stream(), sifang.stream()).toList();
    running.forEach(system -> plan.warmUp(runner, system));

    List<Contender> compared =
        parts.contains(Part.SIFANG) ? running : List.copyOf(baseline.stream().toList());
    if (!compared.isEmpty()) {
      Throughput throughput = Throughput.measure(runner, plan, compared);
      report.add(throughput);
      peak = peak > 0 ? peak : throughput.peakOf("sifang").orElse(0.0);
    }
    List<String> services = running.stream().flatMap(system -> system.programs().stream()).toList();
    report.add("residentMegabytes", runner.processes().residentMegabytes(services));
    baseline.ifPresent(done -> done.programs().forEach(name -> rig.stack().program(name).stop()));
    if (sifang.isPresent()) {
      measureSifang(sifang.get(), rig.stack(), runner, report);
    }
  }

  private void measureSifang(Sifang sifang, Stack stack, Runner runner, Report report)
      throws IOException {
    if (peak == 0 && parts.stream().anyMatch(Part::needsPeak)) {
      throw new StackException(
          "Every run was void, so there is no peak to base the fixed rates on");
    }
    if (parts.contains(Part.LATENCY)) {
      report.measure("latencyAtHalfPeak", () -> Latency.atHalfOf(peak, runner, plan, sifang));
    }
    if (parts.contains(Part.LONE)) {
      report.measure("loneOrder", () -> Latency.ofLoneOrders(runner, plan, sifang));
    }
    if (parts.contains(Part.OVERLOAD)) {
      report.measure("twicePeak", () -> Overload.measure(peak, runner, plan, sifang));
    }
    if (parts.contains(Part.STOCK)) {
      report.measure("trackedStock", () -> TrackedStock.measure(runner, plan, sifang, stack));
    }
    Set<Setup> setups = EnumSet.noneOf(Setup.class);
    if (parts.contains(Part.COST)) {
      setups.addAll(List.of(Setup.CATALOGUE, Setup.COST));
    }
    if (parts.contains(Part.EVERYTHING)) {
      setups.add(Setup.EVERYTHING);
    }
    if (!setups.isEmpty()) {
      report.measure("additions", () -> new Additions(runner, plan, sifang, stack).measure(setups));
    }
    if (parts.contains(Part.LIFE)) {
      report.measure("wholeLife", () -> WholeLife.measure(runner, plan, sifang, stack));
    }
    if (soakMinutes > 0) {
      report.measure(
          "liveHeapBeforeSoak", () -> runner.processes().liveHeapMegabytes(sifang.programs()));
      report.measure("soak", () -> Soak.measure(soakMinutes, runner, plan, sifang));
      report.measure(
          "liveHeapAfterSoak", () -> runner.processes().liveHeapMegabytes(sifang.programs()));
      report.measure("lookups", () -> Lookups.measure(sifang, stack));
    }
    report.add(
        "peakResidentMegabytes", runner.processes().peakResidentMegabytes(sifang.programs()));
    // Late, because it leaves one warehouse cold.
    if (parts.contains(Part.DOWN)) {
      report.measure(
          "warehouseDown", () -> WarehouseDown.measure(peak, runner, plan, sifang, stack));
    }
    // Later still, because it leaves a catalogue and rates.
    if (parts.contains(Part.PLANNER)) {
      report.measure("planner", () -> Planning.measure(runner, plan, sifang, stack));
    }
    // After all the others, since it restarts the order service.
    if (reportedOrders > 0) {
      report.measure("reports", () -> Reports.measure(reportedOrders, sifang, stack));
    }
  }
}
