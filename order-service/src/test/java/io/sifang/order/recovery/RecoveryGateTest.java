package io.sifang.order.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Region;
import io.sifang.model.message.Mark;
import io.sifang.support.recovery.Epoch;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.health.HealthCheckResponse.Status;
import org.junit.jupiter.api.Test;

class RecoveryGateTest {
  private static final Region EAST = new Region("east");
  private static final Region NORTH = new Region("north");

  private final RecoveryGate gate = new RecoveryGate();
  private final UUID epochId = UUID.randomUUID();

  @Test
  void opensAfterFiveSecondsIfNoWarehouseAnswers() {
    assertThat(at(0, false, fetching(EAST, 0), fetching(NORTH, 0))).containsExactly(EAST, NORTH);
    assertThat(at(4_900, false, fetching(EAST, 0), fetching(NORTH, 0))).hasSize(2);
    assertThat(at(5_000, false, fetching(EAST, 0), fetching(NORTH, 0))).isEmpty();
  }

  @Test
  void waitsLessForTheRestOnceOneHasShownNoLoss() {
    assertThat(at(0, false, agreed(EAST), fetching(NORTH, 0))).containsExactly(NORTH);
    assertThat(at(2_000, false, agreed(EAST), fetching(NORTH, 0))).isEmpty();
  }

  @Test
  void staysShutWhileAWarehouseSendsPagesAndShutsAgainForOneThatReturns() {
    for (int second = 0; second < 20; second += 4) {
      assertThat(at(second * 1_000L, true, agreed(EAST), fetching(NORTH, second)))
          .containsExactly(NORTH);
    }
    assertThat(at(21_000, true, agreed(EAST), fetching(NORTH, 16))).isEmpty();
    assertThat(at(60_000, true, agreed(EAST), fetching(NORTH, 17))).containsExactly(NORTH);
    assertThat(at(60_200, true, agreed(EAST), agreed(NORTH))).isEmpty();
  }

  @Test
  void anAgreementFromBeforeTheStartDoesNotCount() {
    gate.started(100);
    assertThat(at(0, false, agreed(EAST))).containsExactly(EAST);
  }

  @Test
  void aReplicaWhoseFirstStepIsLateIsNotReadyWhileItWouldRefuseCalls() {
    gate.started(0);
    assertThat(gate.call().getStatus()).isEqualTo(Status.DOWN);

    at(60_000, false, fetching(EAST, 0));
    assertThat(gate.call().getStatus()).isEqualTo(Status.DOWN);
    at(65_000, false, fetching(EAST, 0));
    assertThat(gate.call().getStatus()).isEqualTo(Status.UP);
  }

  @Test
  void aReplicaThatMendsForLongerIsReadySoThatAnOperatorCanSeeWhy() {
    at(0, true, fetching(EAST, 0));
    at(4_000, true, fetching(EAST, 1));

    assertThat(at(6_000, true, fetching(EAST, 2))).containsExactly(EAST);
    assertThat(gate.call().getStatus()).isEqualTo(Status.UP);
  }

  private List<Region> at(long millis, boolean mending, Comparison... comparisons) {
    Epoch epoch =
        new Epoch(new Mark(epochId, 0), false, mending, new Epoch.Break(0, Instant.EPOCH), null);
    gate.update(epoch, List.of(comparisons), Duration.ofMillis(millis).toNanos());
    return gate.waitingFor();
  }

  private static Comparison fetching(Region warehouse, long answered) {
    return new Comparison(
        warehouse, null, false, false, false, answered, true, answered, false, 0L, null, false,
        false, true);
  }

  private static Comparison agreed(Region warehouse) {
    return new Comparison(
        warehouse, null, false, false, false, 100, false, 100, false, null, null, false, true,
        true);
  }
}
