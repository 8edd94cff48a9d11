package io.sifang.support.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FairShareTest {
  private final FairShare share = new FairShare(300);

  @Test
  void oneCallerAloneGetsTwoThirdsAndGetsThemAgain() {
    assertThat(takeAll("tea")).isEqualTo(200);

    share.giveBack("tea", 200);

    assertThat(takeAll("tea")).isEqualTo(200);
  }

  @Test
  void nobodyGetsMoreThanIsFree() {
    assertThat(share.tryTake("tea", 301)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"2, 120", "7, 40"})
  void callersWhoFloodEndUpEqualAndLeaveRoomForAQuietOne(int flooders, int each) {
    Random random = new Random(flooders);
    int[] held = new int[flooders];
    for (int step = 0; step < 20_000; step++) {
      int caller = random.nextInt(flooders);
      if (held[caller] > 0) {
        share.giveBack("shop" + caller, 1);
        held[caller]--;
      }
      held[caller] += takeAll("shop" + caller);
    }

    assertThat(IntStream.of(held)).allMatch(amount -> Math.abs(amount - each) <= 2);
    assertThat(share.tryTake("quiet", 10)).isTrue();
  }

  private int takeAll(String caller) {
    int taken = 0;
    while (share.tryTake(caller, 1)) {
      taken++;
    }
    return taken;
  }
}
