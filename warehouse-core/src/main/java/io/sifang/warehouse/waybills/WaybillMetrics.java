package io.sifang.warehouse.waybills;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sifang.warehouse.waybills.register.WaybillState;
import io.sifang.warehouse.waybills.register.persistence.WaybillTable;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What waits for the provider. A scrape never waits for the database. */
@Singleton
class WaybillMetrics implements MeterBinder {
  private final Clock clock;
  private volatile List<WaybillTable.Backlog> backlogs = List.of();

  WaybillMetrics(Clock clock) {
    this.clock = clock;
  }

  void show(List<WaybillTable.Backlog> latest) {
    backlogs = latest;
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    Set<WaybillState> states = EnumSet.copyOf(WaybillState.WAITING);
    states.add(WaybillState.LIVE);
    for (WaybillState state : states) {
      String tag = state.name().toLowerCase(Locale.ROOT);
      Gauge.builder(
              "sifang.waybills.waiting",
              () -> of(state).map(WaybillTable.Backlog::count).orElse(0L))
          .tag("state", tag)
          .description(
              "Waybills that the provider has yet to issue, to give a label for or to void, or that an operator must check")
          .register(registry);
      Gauge.builder(
              "sifang.waybills.oldest.age",
              () ->
                  of(state)
                      .map(
                          backlog -> Duration.between(backlog.since(), clock.instant()).toSeconds())
                      .orElse(0L))
          .tag("state", tag)
          .baseUnit("seconds")
          .description("How long the oldest of them has waited")
          .register(registry);
    }
  }

  private Optional<WaybillTable.Backlog> of(WaybillState state) {
    return backlogs.stream().filter(backlog -> backlog.state() == state).findFirst();
  }
}
