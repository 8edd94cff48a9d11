package io.sifang.benchmark.throughput.measurements;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.benchmark.throughput.runs.Run;
import io.sifang.benchmark.throughput.runs.Spread;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ThroughputTest {
  @Test
  void theRatioComparesEachSystemsMedianAtItsBetterConnectionCount() {
    Throughput throughput =
        Throughput.of(
            List.of(
                run("sifang", 64, 100.0),
                run("sifang", 256, 900.0),
                run("sifang", 256, 500.0),
                run("sifang", 256, 600.0),
                run("baseline", 64, 200.0),
                run("baseline", 256, 150.0)));

    assertThat(throughput.ratio()).contains(3.0);
  }

  @Test
  void aVoidRunIsReportedButGivesNoFigure() {
    Throughput throughput =
        Throughput.of(
            List.of(
                run("sifang", 64, 400.0),
                run("sifang", 64, null),
                run("sifang", 64, 100.0),
                run("baseline", 64, null)));

    assertThat(throughput.runs()).hasSize(4);
    assertThat(throughput.results())
        .extracting(Throughput.Result::perSecond)
        .containsExactly(new Spread(250, 100, 400, 2));
    assertThat(throughput.ratio()).isEmpty();
  }

  private static Run run(String system, int connections, Double perSecond) {
    return new Run(
        system, connections, 1, 0, 1, perSecond, perSecond == null ? "lost" : null, 2, Map.of());
  }
}
