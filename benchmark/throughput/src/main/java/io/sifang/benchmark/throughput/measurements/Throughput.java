package io.sifang.benchmark.throughput.measurements;

import io.sifang.benchmark.throughput.rig.Contender;
import io.sifang.benchmark.throughput.runs.Run;
import io.sifang.benchmark.throughput.runs.Runner;
import io.sifang.benchmark.throughput.runs.Spread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main result: each system flat out, in turns, at each number of connections. */
public record Throughput(List<Result> results, List<Run> runs) {

  /** The median and spread of one system's valid runs at one number of connections. */
  public record Result(
      String system, int connections, Spread perSecond, Map<String, Double> cpuSecondsPer1000) {}

  public static Throughput measure(Runner runner, Plan plan, List<Contender> systems) {
    System.out.println("Throughput, from the first request until the last order is through");
    List<Run> runs = new ArrayList<>();
    for (int round = 0; round < plan.runs; round++) {
      for (int connections : plan.connections) {
        systems.forEach(system -> runs.add(runner.runWhenQuiet(system, plan.flatOut(connections))));
      }
    }
    return of(runs);
  }

  static Throughput of(List<Run> runs) {
    Map<String, List<Run>> alike = new LinkedHashMap<>();
    for (Run run : runs) {
      if (run.voidBecause() == null) {
        alike.computeIfAbsent(run.system() + run.connections(), key -> new ArrayList<>()).add(run);
      }
    }
    return new Throughput(alike.values().stream().map(Throughput::resultOf).toList(), runs);
  }

  /** A system's result at its better number of connections. */
  public Optional<Result> bestOf(String system) {
    return results.stream()
        .filter(result -> result.system().equals(system))
        .max(Comparator.comparingDouble(result -> result.perSecond().median()));
  }

  public Optional<Double> peakOf(String system) {
    return bestOf(system).map(result -> result.perSecond().median());
  }

  public Optional<Double> ratio() {
    return peakOf("sifang").flatMap(ours -> peakOf("baseline").map(theirs -> ours / theirs));
  }

  private static Result resultOf(List<Run> alike) {
    Run first = alike.get(0);
    Map<String, Double> cpu = new LinkedHashMap<>();
    for (String program : first.cpuSecondsPer1000().keySet()) {
      Spread.of(
              alike.stream().mapToDouble(run -> run.cpuSecondsPer1000().getOrDefault(program, 0.0)))
          .ifPresent(spread -> cpu.put(program, spread.median()));
    }
    return new Result(
        first.system(), first.connections(), Spread.ofThroughput(alike).orElseThrow(), cpu);
  }
}
