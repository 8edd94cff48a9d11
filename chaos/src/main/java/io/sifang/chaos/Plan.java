package io.sifang.chaos;

import io.sifang.chaos.faults.Schedule;
import java.time.Duration;

/**
 * The size of a run.
 *
 * @param outage how long one warehouse's database is down
 */
record Plan(long seed, int orders, int faults, Duration outage) {
  static int faultsFor(int orders) {
    return Math.max(Schedule.EVERY_KIND, orders / 1_000);
  }

  /** Five minutes in a run of 100 faults, and less in a shorter one. */
  static Duration outageFor(int faults) {
    return Duration.ofSeconds(Math.min(300, 3L * faults));
  }
}
