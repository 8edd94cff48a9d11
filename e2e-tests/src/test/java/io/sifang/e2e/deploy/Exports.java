package io.sifang.e2e.deploy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The series that some services export, to hold queries against. */
final class Exports {
  /** A name that is neither a function nor an operator, with its matchers. */
  private static final Pattern SELECTOR =
      Pattern.compile("\\b(?!and\\b|or\\b)([a-z]\\w*+)(?!\\s*\\()(\\{[^}]*})?");

  private static final Pattern GROUPING = Pattern.compile(" by \\(([^)]*)\\)");
  private static final Pattern MATCHER = Pattern.compile("(\\w+)(=\"[^\"]*\"|=~|!)");
  private static final Set<String> ADDED_BY_PROMETHEUS = Set.of("up", "job", "instance");

  private final List<String> series;

  Exports(Stream<String> scrapes) {
    series = scrapes.flatMap(String::lines).toList();
  }

  /** The metrics and labels that the query names and no series has. */
  List<String> lackFor(String query) {
    List<String> lacking = new ArrayList<>();
    for (MatchResult selector : all(SELECTOR, GROUPING.matcher(query).replaceAll(""))) {
      String metric = selector.group(1);
      List<String> found = series.stream().filter(it -> it.matches(metric + "[{ ].*")).toList();
      if (!found.isEmpty()) {
        labelsOf(query, selector.group())
            .filter(
                label -> found.stream().noneMatch(it -> it.matches(".*[{,]" + label + "[=,}].*")))
            .forEach(label -> lacking.add(metric + " by " + label));
      } else if (!ADDED_BY_PROMETHEUS.contains(metric)) {
        lacking.add(metric);
      }
    }
    return lacking;
  }

  /** Names of labels, each with its value where the query asks for just one. */
  private static Stream<String> labelsOf(String query, String selector) {
    Stream<String> grouped =
        all(GROUPING, query).stream().flatMap(it -> Stream.of(it.group(1).split(", ", -1)));
    Stream<String> matched =
        all(MATCHER, selector).stream().map(it -> it.group().replaceAll("=~$|!$", ""));
    return Stream.concat(grouped, matched)
        .filter(label -> !ADDED_BY_PROMETHEUS.contains(label.replaceAll("=.*", "")));
  }

  private static List<MatchResult> all(Pattern pattern, String text) {
    return pattern.matcher(text).results().toList();
  }
}
