package io.sifang.e2e.support;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waits for what the system does in its own time. The limit is for a machine that is very busy. */
public final class Eventually {
  private Eventually() {}

  public static ConditionFactory eventually() {
    return Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofSeconds(30));
  }

  /** For what waits on programs that start or stop, or on thousands of orders. */
  public static ConditionFactory patiently() {
    return eventually().pollInterval(Duration.ofMillis(200)).atMost(Duration.ofMinutes(3));
  }
}
