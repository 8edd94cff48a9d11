package io.sifang.support.time;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** The one place that reads the system's time. A test replaces it with a bean of its own. */
@Singleton
class Clocks {
  /** Ticks in microseconds, as PostgreSQL does, so that a time reads back as it was written. */
  @Produces
  @Singleton
  @DefaultBean
  Clock clock() {
    return Clock.tick(Clock.systemUTC(), Duration.ofNanos(1_000));
  }
}
