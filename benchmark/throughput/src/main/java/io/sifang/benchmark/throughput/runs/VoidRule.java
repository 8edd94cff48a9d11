package io.sifang.benchmark.throughput.runs;

import io.sifang.benchmark.throughput.load.Tally;
import io.sifang.benchmark.throughput.rig.Counts;
import java.util.Objects;
import java.util.Optional;

/** A run counts only if each 201 became one order and one shipment, and nothing else happened. */
final class VoidRule {
  private VoidRule() {}

  /** Why the run is void, if it is. A 503 is a fair answer, so long as it stored nothing. */
  static Optional<String> objectionTo(Tally tally, Counts counts) {
    long created = tally.created();
    if (tally.failed() > 0) {
      return Optional.of(
          "%d requests failed: %s"
              .formatted(
                  tally.failed(), Objects.requireNonNullElse(tally.firstFault(), "no answer")));
    } else if (created == 0) {
      return Optional.of("no order was created");
    } else if (!counts.equals(new Counts(created, created, created))) {
      return Optional.of(
          "%d orders were created, but the databases gained %d orders and %d shipments, %d finished"
              .formatted(created, counts.orders(), counts.shipments(), counts.finished()));
    }
    return Optional.empty();
  }
}
