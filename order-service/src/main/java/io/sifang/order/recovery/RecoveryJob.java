package io.sifang.order.recovery;

import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import io.sifang.model.Region;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.support.work.ThrottledFailureLog;
import io.sifang.support.work.Timers;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drives the comparison with each warehouse, and ends the epoch's doubt once that allows. */
@Singleton
class RecoveryJob {
  private static final Duration PAUSE = Duration.ofMillis(200);

  private final Map<Region, Seen> lastQuestions = new HashMap<>();
  private final Map<Region, ThrottledFailureLog> failureLogs = new HashMap<>();
  private final Epochs epochs;
  private final Comparisons comparisons;
  private final Comparer comparer;
  private final OrderRebuilder rebuilder;
  private final RecoveryGate gate;
  private final Warehouses warehouses;

  RecoveryJob(
      Epochs epochs,
      Comparisons comparisons,
      Comparer comparer,
      OrderRebuilder rebuilder,
      RecoveryGate gate,
      Warehouses warehouses) {
    this.epochs = epochs;
    this.comparisons = comparisons;
    this.comparer = comparer;
    this.rebuilder = rebuilder;
    this.gate = gate;
    this.warehouses = warehouses;
  }

  /** When this replica first saw that a question had been asked. */
  private record Seen(long number, long nanoTime) {}

  /** Before any relay, consumer or listener starts, since they need the current epoch. */
  void begin(@Observes @Priority(Interceptor.Priority.LIBRARY_BEFORE) StartupEvent event) {
    gate.started(comparer.askEveryWarehouse());
  }

  void start(@Observes StartupEvent event, Timers timers) {
    timers.every(PAUSE, "The comparison with the warehouses", this::step);
  }

  private void step() {
    Epoch epoch = epochs.current().orElseGet(epochs::lock);
    List<Comparison> all = comparisons.all();
    List<Comparison> awaited = all.stream().filter(Comparison::awaited).toList();
    gate.update(epoch, awaited, System.nanoTime());
    if (!epoch.verified() && isBeyondDoubt(epoch, awaited) && comparer.resumeRouting(epoch)) {
      rebuilder.resumePausedOrders();
      epochs.verify(epoch);
      if (epoch.mending()) {
        Log.info("The order database is mended");
      }
    }
    for (Comparison comparison : all) {
      failureLogs
          .computeIfAbsent(
              comparison.warehouse(), region -> new ThrottledFailureLog("Comparing with " + region))
          .runAndLog(() -> advance(comparison));
    }
  }

  /**
   * After a known loss, any warehouse may have an order's goods, so all must have been fetched.
   * Otherwise those that can be reached are enough: each has a recent mark of this database.
   */
  private boolean isBeyondDoubt(Epoch epoch, List<Comparison> awaited) {
    return gate.waitingFor().isEmpty()
        && (epoch.mending()
            ? awaited.stream().allMatch(Comparison::isFetched)
            : awaited.stream().anyMatch(Comparison::isFetched));
  }

  private void advance(Comparison comparison) {
    Region warehouse = comparison.warehouse();
    if (comparison.legacy() && !comparison.agreed()) {
      comparer.agreeWithoutComparing(warehouse);
    } else if (comparison.hasAnswer()) {
      comparer.takeAnswerOf(warehouse);
      comparisons.with(warehouse).ifPresent(this::askIfDue);
    } else if (!comparison.isSilent() || isExpectedToRun(warehouse)) {
      askIfDue(comparison);
    }
  }

  /** Any other is asked again only once it is heard from, or questions would pile up for good. */
  private boolean isExpectedToRun(Region warehouse) {
    return warehouses.find(warehouse).filter(Warehouse::takesOrders).isPresent();
  }

  private void askIfDue(Comparison comparison) {
    long now = System.nanoTime();
    Seen seen =
        lastQuestions.merge(
            comparison.warehouse(),
            new Seen(comparison.asked(), now),
            (old, next) -> old.number == next.number ? old : next);
    if (comparison.isQuestionDue(Duration.ofNanos(now - seen.nanoTime))) {
      comparer.ask(comparison);
    }
  }
}
