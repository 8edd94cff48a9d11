package io.sifang.benchmark.addresses;

import static io.sifang.benchmark.addresses.Outcome.HELD;
import static io.sifang.benchmark.addresses.Outcome.RIGHT;
import static io.sifang.benchmark.addresses.Outcome.WRONG_PROVINCE;
import static io.sifang.benchmark.addresses.Outcome.WRONG_WAREHOUSE;
import static java.util.Collections.frequency;

import io.sifang.address.AddressResolver;
import io.sifang.address.Resolution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The program behind scripts/score-addresses. Exits with 1 if any row is wrong. */
public final class Scorer {
  /** Rows of this kind may not say enough, so a hold is no miss. */
  private static final String PARTIAL = "partial";

  private Scorer() {}

  public static void main(String[] arguments) {
    try {
      boolean noneWrong =
          score(LabelledAddress.read(Path.of(arguments[1])), Zones.read(Path.of(arguments[0])));
      System.exit(noneWrong ? 0 : 1);
    } catch (IOException e) {
      System.err.println("Cannot read the file as UTF-8 text: " + e);
      System.exit(2);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  private static boolean score(List<LabelledAddress> rows, Zones zones) {
    AddressResolver resolver = AddressResolver.load();
    Map<String, List<Outcome>> byKind = new TreeMap<>();
    List<Outcome> complete = new ArrayList<>();
    boolean noneWrong = true;
    for (LabelledAddress row : rows) {
      Resolution resolution = resolver.resolve(row.address());
      Outcome outcome = Outcome.of(resolution, row.expected(), zones);
      byKind.computeIfAbsent(row.kind(), kind -> new ArrayList<>()).add(outcome);
      noneWrong &= outcome == RIGHT || outcome == HELD;
      if (!row.kind().equals(PARTIAL)) {
        complete.add(outcome);
      }
      if (outcome != RIGHT) {
        System.out.printf(
            "%s\t%s\t%s\texpected %s\t%s %s%n",
            outcome,
            row.kind(),
            row.address(),
            row.expected(),
            resolution.getClass().getSimpleName(),
            resolution.words());
      }
    }
    System.out.printf(
        "%n%-16s %6s %6s %6s %6s %16s %8s%n",
        "kind", "rows", "right", "held", "wrong", "wrong warehouse", "right %");
    byKind.forEach(Scorer::print);
    if (byKind.size() > 1 && !complete.isEmpty()) {
      print(byKind.containsKey(PARTIAL) ? "all but partial" : "all", complete);
    }
    return noneWrong;
  }

  private static void print(String kind, List<Outcome> outcomes) {
    int right = frequency(outcomes, RIGHT);
    int misrouted = frequency(outcomes, WRONG_WAREHOUSE);
    System.out.printf(
        Locale.ROOT,
        "%-16s %6d %6d %6d %6d %16d %8.2f%n",
        kind,
        outcomes.size(),
        right,
        frequency(outcomes, HELD),
        frequency(outcomes, WRONG_PROVINCE) + misrouted,
        misrouted,
        100.0 * right / outcomes.size());
  }
}
