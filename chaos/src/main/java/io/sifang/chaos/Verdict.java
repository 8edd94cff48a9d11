package io.sifang.chaos;

import static java.util.stream.Collectors.joining;

import io.sifang.chaos.check.Finding;
import io.sifang.chaos.check.Finding.Kind;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a run ended.
 *
 * @param figures lines that say what was done
 */
record Verdict(List<String> figures, List<Finding> findings) {
  private static final int EXAMPLES_OF_A_KIND = 5;

  @Override
  public String toString() {
    Stream<String> examples =
        Stream.of(Kind.values()).flatMap(k -> of(k).limit(EXAMPLES_OF_A_KIND)).map(String::valueOf);
    String counts =
        Stream.of(Kind.values()).map(k -> of(k).count() + " " + k.words).collect(joining(", "));
    String last = (findings.isEmpty() ? "PASSED    " : "FAILED    ") + counts;
    return Stream.of(examples, figures.stream(), Stream.of(last))
        .flatMap(lines -> lines)
        .collect(joining("\n"));
  }

  private Stream<Finding> of(Kind kind) {
    return findings.stream().filter(finding -> finding.kind() == kind);
  }
}
