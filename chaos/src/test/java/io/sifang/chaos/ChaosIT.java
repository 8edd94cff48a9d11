package io.sifang.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.chaos.faults.Schedule;
import io.sifang.chaos.ledger.Step;
import java.nio.file.Path;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;

class ChaosIT {
  @Test
  void nothingIsLostDoubledOrStuckUnderEveryKindOfFault() throws InterruptedException {
    int faults = Schedule.EVERY_KIND;
    Plan plan = new Plan(1, 5_000, faults, Plan.outageFor(faults));

    Verdict verdict = new Trial(plan).run(Path.of(".."), Path.of("target/logs"));

    System.out.println(verdict);
    assertThat(verdict.findings()).withFailMessage(verdict::toString).isEmpty();
    assertThat(verdict.figures())
        .anyMatch(line -> line.matches("Waybills .* [1-9][0-9]* of them voided.*LOSE_ANSWER.*"))
        .anyMatch(line -> line.matches("Returns +[1-9][0-9]* booked"));
    // A step that is always refused would otherwise go unseen. Most returns are confirmed later.
    for (Step.Kind kind : EnumSet.complementOf(EnumSet.of(Step.Kind.RETURN))) {
      assertThat(verdict.figures()).anyMatch(line -> line.matches("Steps .*\\b" + kind + "=.*"));
    }
  }
}
