package io.sifang.order.recovery;

import static java.util.Objects.requireNonNull;

import io.quarkus.logging.Log;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.WarehouseProfile;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.order.directory.WarehouseAccess;
import io.sifang.order.messaging.parked.MessageParker;
import io.sifang.order.messaging.resync.persistence.WarehouseSyncStates;
import io.sifang.order.privacy.WarehouseErasures;
import io.sifang.order.privacy.WarehousesMustErase;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.recovery.persistence.LateReports;
import io.sifang.order.recovery.persistence.Restores;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.WarehouseChanged;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.order.warehouses.registry.WarehouseRegistry;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.support.recovery.persistence.PeerMarks;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks a warehouse, and acts on its answer. Each step is one transaction under the epoch's lock, so
 * any replica can take the next one, and a kill loses nothing.
 */
@Singleton
@Transactional
class Comparer {
  /** A service that runs is heard from far more often than this. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

  private final Epochs epochs;
  private final PeerMarks marks;
  private final Comparisons comparisons;
  private final Restores restores;
  private final Warehouses warehouses;
  private final WarehouseRegistry registry;
  private final WarehouseSyncStates syncStates;
  private final OrderRebuilder rebuilder;
  private final WarehousePages pages;
  private final LateReports lateReports;
  private final MessageParker parked;
  private final WarehouseAccess access;
  private final Outbox outbox;
  private final Clock clock;
  private final WarehouseErasures erasures;

  Comparer(
      Epochs epochs,
      PeerMarks marks,
      Comparisons comparisons,
      Restores restores,
      Warehouses warehouses,
      WarehouseRegistry registry,
      WarehouseSyncStates syncStates,
      OrderRebuilder rebuilder,
      WarehousePages pages,
      LateReports lateReports,
      MessageParker parked,
      WarehouseAccess access,
      Outbox outbox,
      Clock clock,
      WarehouseErasures erasures) {
    this.epochs = epochs;
    this.marks = marks;
    this.comparisons = comparisons;
    this.restores = restores;
    this.warehouses = warehouses;
    this.registry = registry;
    this.syncStates = syncStates;
    this.rebuilder = rebuilder;
    this.pages = pages;
    this.lateReports = lateReports;
    this.parked = parked;
    this.access = access;
    this.outbox = outbox;
    this.clock = clock;
    this.erasures = erasures;
  }

  /** At a start. Returns the number of the last question before it. */
  long askEveryWarehouse() {
    Epoch epoch = epochs.lock();
    for (Warehouse warehouse : warehouses.all()) {
      if (comparisons.with(warehouse.region()).isEmpty()) {
        syncStates.add(warehouse.region());
        restart(warehouse.region(), epoch.mending());
      }
      comparisons.prompt(warehouse.region());
    }
    return epoch.mark().position();
  }

  /** Nothing is sent to a warehouse, and no earlier order is routed, until they have compared. */
  void epochBegan(@Observes Epoch.Began began) {
    rebuilder.guardEarlierOrders();
    for (Warehouse warehouse : warehouses.refresh().includingRetired()) {
      Region region = warehouse.region();
      if (warehouse.isRetired()) {
        // Its lane stays open, since no answer may ever come.
        comparisons.restart(region, syncStates.received(region).gaplessUpTo(), began.wentBack());
        comparisons.stopAwaiting(region);
        continue;
      }
      restart(region, began.wentBack());
      if (began.wentBack()
          && mayHaveLostOrders(warehouse, requireNonNull(began.epoch().restore()).lostSince())) {
        comparisons.insistOn(region);
      }
    }
    if (began.wentBack()) {
      restores.add(null, requireNonNull(began.epoch().restore()));
      Log.warn("The order database went back in time. Rebuilding from the warehouses");
    }
  }

  /**
   * One that had never answered may have started since the backup. One that another serves may have
   * served itself then, unless its service was gone already.
   */
  private boolean mayHaveLostOrders(Warehouse warehouse, @Nullable Instant lostSince) {
    return warehouse.servedBy() == null
        || syncStates
            .heardAt(warehouse.region())
            .filter(heard -> lostSince == null || heard.isAfter(lostSince.minus(LONGEST_SILENCE)))
            .isPresent();
  }

  /** It holds the routing lock, which comes after the epoch's, so it must not take that one. */
  void warehouseChanged(@Observes WarehouseChanged change) {
    Region warehouse = change.warehouse().region();
    if (change.isRetired()) {
      // All its parcels have left or are recalled, so what still waits for it may go to its queue.
      comparisons.stopAwaiting(warehouse);
      outbox.release(BrokerNames.queueOf(warehouse));
      return;
    } else if (change.isAdded()) {
      syncStates.add(warehouse);
      // The next question makes each of the others a witness, also one that reads it only later.
      comparisons.all().forEach(other -> comparisons.prompt(other.warehouse()));
      boolean mending = isMending();
      join(warehouse, mending);
      if (!mending) {
        comparisons.stopAwaiting(warehouse);
      }
    }
    // The next question carries its new profile.
    comparisons.prompt(warehouse);
  }

  void mustErase(@Observes WarehousesMustErase erasure) {
    erasure.warehouses().stream()
        .sorted(Comparator.comparing(Region::name))
        .forEach(comparisons::promptIfIdle);
  }

  /** For a warehouse that joins while the service runs. */
  void begin(Region warehouse) {
    syncStates.add(warehouse);
    join(warehouse, isMending());
  }

  /** One that joins during mending may be one that the restore has forgotten. */
  private void join(Region warehouse, boolean mending) {
    restart(warehouse, mending);
    if (mending) {
      comparisons.insistOn(warehouse);
    }
  }

  private boolean isMending() {
    return epochs.current().filter(Epoch::mending).isPresent();
  }

  private void restart(Region warehouse, boolean restored) {
    comparisons.restart(warehouse, syncStates.received(warehouse).gaplessUpTo(), restored);
    outbox.hold(BrokerNames.queueOf(warehouse));
  }

  void agreeWithoutComparing(Region warehouse) {
    epochs.lock();
    comparisons.agreeWithoutComparing(warehouse);
    outbox.release(BrokerNames.queueOf(warehouse));
  }

  /** Does nothing if another replica has asked since this one read it. */
  void ask(Comparison asRead) {
    Region warehouse = asRead.warehouse();
    Epoch epoch = epochs.lock();
    Optional<WarehouseProfile> profile =
        warehouses.refresh().find(warehouse).map(Warehouse::profile);
    Comparison comparison = comparisons.with(warehouse).orElse(null);
    if (comparison == null || comparison.asked() != asRead.asked()) {
      return;
    }
    Mark number = epochs.advanceTo(epoch.mark().position() + 1).mark();
    WarehouseSyncStates.Received received = syncStates.received(warehouse);
    Long recordsAfter = comparison.recordsAfter();
    if (recordsAfter != null && !epoch.mending()) {
      // Events that have come in meanwhile showed no loss, so their shipments need no fetching.
      recordsAfter = Math.max(recordsAfter, received.gaplessUpTo());
    }
    ComparisonQuestion question =
        new ComparisonQuestion(
            number,
            comparison.theirEpoch(),
            marks.of(warehouse.name()),
            received.highest(),
            comparison.restored(),
            recordsAfter,
            comparison.wantsPage() == null || comparison.isSilent()
                ? null
                : pages.at(comparison.wantsPage(), warehouse),
            comparison.isSilent() ? null : pages.correctionsIn(number.position(), warehouse),
            erasures.requestTo(warehouse),
            profile.orElse(null),
            access.updateFor(warehouse),
            registry.activations());
    comparisons.asked(warehouse, number.position());
    outbox.sendUrgently(
        BrokerNames.queueOf(warehouse),
        new ResyncRequested(warehouse, clock.instant(), List.of(), true, question));
  }

  void takeAnswerOf(Region warehouse) {
    Epoch epoch = epochs.lock();
    ComparisonAnswer answer = comparisons.answerOf(warehouse).orElse(null);
    if (answer == null) {
      return;
    } else if (!answer.to().epoch().equals(epoch.id())) {
      comparisons.discardAnswerOf(warehouse);
      return;
    }
    List<ShipmentRecord> records =
        answer.records().stream()
            .filter(record -> record.request().warehouse().equals(warehouse))
            .toList();
    boolean lostMarks = epochs.noticeLossOf(answer.seen());
    if (!epoch.mending() && (lostMarks || rebuilder.lacksAnyOf(records))) {
      // The new epoch asks again, with the guards in place.
      epochs.wentBack();
      return;
    }
    if (epoch.mending() && awaitsForgottenWarehouses(answer)) {
      // The answer is taken in the next step, so this one locks the comparisons in their order.
      return;
    }
    rebuilder.restore(records);
    parked.clearSettledBy(records.stream().map(ShipmentRecord::asEvent).toList());
    if (answer.restore() != null) {
      restores.add(warehouse, answer.restore());
    }
    boolean restored = comparisons.with(warehouse).filter(Comparison::restored).isPresent();
    if (answer.access() != null && access.take(warehouse, answer.access(), restored)) {
      comparisons.prompt(warehouse);
    }
    boolean agreed = answer.agreed() && answer.moreRecordsAfter() == null;
    erasures.take(warehouse, answer.erasure(), records, restored || epoch.mending());
    boolean corrected = lateReports.answered(warehouse, answer.to().position());
    comparisons.answered(warehouse, answer, agreed);
    if (corrected || answer.erasure() != null) {
      // There may be more to correct, to erase, or to hear of.
      comparisons.promptIfIdle(warehouse);
    }
    if (agreed) {
      outbox.release(BrokerNames.queueOf(warehouse));
    } else {
      outbox.hold(BrokerNames.queueOf(warehouse));
    }
    if (epoch.verified()) {
      epochs.verify(epoch);
    }
  }

  /** Returns whether the answer names any that were not known. */
  private boolean awaitsForgottenWarehouses(ComparisonAnswer answer) {
    List<Region> forgotten =
        answer.activations() == null ? List.of() : registry.noticeLost(answer.activations());
    forgotten.forEach(syncStates::add);
    forgotten.forEach(warehouse -> join(warehouse, true));
    return !forgotten.isEmpty();
  }

  /** False if another epoch has begun meanwhile. */
  boolean resumeRouting(Epoch epoch) {
    boolean isStillCurrent = epochs.lock().id().equals(epoch.id());
    if (isStillCurrent) {
      rebuilder.liftGuard(epoch.mending());
    }
    return isStillCurrent;
  }
}
