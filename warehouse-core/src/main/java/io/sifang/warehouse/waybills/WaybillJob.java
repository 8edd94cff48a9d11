package io.sifang.warehouse.waybills;

import io.quarkus.runtime.StartupEvent;
import io.sifang.support.work.Timers;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.persistence.Shipments;
import io.sifang.warehouse.waybills.account.AccountVersion;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import io.sifang.warehouse.waybills.register.persistence.CallQueue;
import io.sifang.warehouse.waybills.register.persistence.EventCursor;
import io.sifang.warehouse.waybills.register.persistence.LabelTable;
import io.sifang.warehouse.waybills.register.persistence.WaybillTable;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Keeps the waybills in line with their parcels. It reads the shipments in the order of their
 * events, so it misses no change, and a cancel or a scan does no work for it.
 */
@Singleton
class WaybillJob {
  private static final int AT_ONCE = 250;

  /** A label may tear between the scan and the carrier's van. */
  private static final Duration LABELS_KEPT = Duration.ofDays(2);

  private final WaybillAccounts accounts;
  private final EventCounter counter;
  private final EventCursor cursor;
  private final Shipments shipments;
  private final WaybillTable table;
  private final CallQueue queue;
  private final LabelTable labels;
  private final Transitions transitions;
  private final ProviderCalls calls;
  private final WaybillMetrics metrics;
  private final Clock clock;
  private int accountVersion;

  WaybillJob(
      WaybillAccounts accounts,
      EventCounter counter,
      EventCursor cursor,
      Shipments shipments,
      WaybillTable table,
      CallQueue queue,
      LabelTable labels,
      Transitions transitions,
      ProviderCalls calls,
      WaybillMetrics metrics,
      Clock clock) {
    this.accounts = accounts;
    this.counter = counter;
    this.cursor = cursor;
    this.shipments = shipments;
    this.table = table;
    this.queue = queue;
    this.labels = labels;
    this.transitions = transitions;
    this.calls = calls;
    this.metrics = metrics;
    this.clock = clock;
  }

  void start(
      @Observes StartupEvent event,
      Timers timers,
      @ConfigProperty(name = "sifang.timers.waybills") Duration pause) {
    timers.every(pause, "Following waybills", () -> accounts.latest().ifPresent(this::run));
  }

  private void run(AccountVersion account) {
    if (account.version() != accountVersion) {
      // The change may be just what the refused calls were waiting for.
      queue.retryAllAt(clock.instant());
      accountVersion = account.version();
    }
    Optional<Long> position = cursor.position();
    position.ifPresent(this::followParcels);
    calls.wake();
    metrics.show(table.backlogs());
    List<UUID> old = labels.usedBefore(clock.instant().minus(LABELS_KEPT), AT_ONCE);
    if (!old.isEmpty()) {
      transitions.deleteLabels(old);
    }
    List<Integer> retired = accounts.retired();
    if (!retired.isEmpty() && !table.accountsInUse().containsAll(retired)) {
      forgetUnusedAccounts();
    }
  }

  private void followParcels(long from) {
    long latest = counter.latest();
    for (long position = from; position < latest; ) {
      List<Shipments.Ended> ended = shipments.endedBetween(position, latest, AT_ONCE);
      List<UUID> ids = ended.stream().map(Shipments.Ended::id).toList();
      // An order that is under way needs nothing yet: its parcel is looked at when its number
      // comes.
      if (!ids.isEmpty()
          && table.ofShipments(ids).stream().anyMatch(waybill -> waybill.state().followsParcel())) {
        transitions.followParcels(ids);
      }
      long reached = ended.size() < AT_ONCE ? latest : ended.get(AT_ONCE - 1).eventNumber();
      cursor.advance(position, reached);
      position = reached;
    }
  }

  /** Under the lock, no order can begin to use a version meanwhile. */
  @Transactional
  void forgetUnusedAccounts() {
    counter.lock();
    List<Integer> inUse = table.accountsInUse();
    accounts.retired().stream()
        .filter(version -> !inUse.contains(version))
        .forEach(accounts::forget);
    if (inUse.isEmpty() && accounts.current().isEmpty()) {
      cursor.stop();
    }
  }
}
