package io.sifang.chaos.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MannersTest {
  private final Manners manners = new Manners();

  @ParameterizedTest
  @CsvSource({
    "503, true,  9,  false, 0",
    "503, true,  11, false, 1",
    "503, true,  11, true,  0",
    "503, false, 1,  true,  1",
    "500, true,  1,  true,  1"
  })
  void aRefusalIsA503WithRetryAfterWithinTenSeconds(
      int status, boolean retryAfter, int seconds, boolean excused, int findings) {
    manners.refused("POST /orders", status, retryAfter, Duration.ofSeconds(seconds), excused);

    assertThat(manners.findings()).hasSize(findings);
  }

  @Test
  void silenceNeedsAnExcuse() {
    manners.unanswered("POST /orders", new IOException(), true);
    assertThat(manners.findings()).isEmpty();

    manners.unanswered("POST /orders", new IOException(), false);
    assertThat(manners.findings()).hasSize(1);
  }
}
