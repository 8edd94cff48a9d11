package io.sifang.benchmark.throughput.runs;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.benchmark.throughput.load.Tally;
import io.sifang.benchmark.throughput.rig.Counts;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoidRuleTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "all counts match,       10, 10, 0, 10, 10, 10, false",
    "some were refused,      12, 10, 2, 10, 10, 10, false",
    "a refusal was stored,   12, 10, 2, 11, 11, 11, true",
    "a request failed,       11, 10, 0, 10, 10, 10, true",
    "a shipment is lost,     10, 10, 0, 10,  9, 10, true",
    "a shipment is doubled,  10, 10, 0, 10, 11, 10, true",
    "an order is unfinished, 10, 10, 0, 10, 10,  9, true",
    "nothing was created,     5,  0, 5,  0,  0,  0, true"
  })
  void aRunIsVoidUnlessTheCountsMatch(
      String name,
      int sent,
      int created,
      int refused,
      int orders,
      int shipments,
      int finished,
      boolean isVoid) {
    Tally tally = new Tally(0, sent, created, refused, null, new Histogram(3));

    assertThat(VoidRule.objectionTo(tally, new Counts(orders, shipments, finished)).isPresent())
        .as(name)
        .isEqualTo(isVoid);
  }
}
