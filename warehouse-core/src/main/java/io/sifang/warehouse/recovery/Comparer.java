package io.sifang.warehouse.recovery;

import io.quarkus.logging.Log;
import io.sifang.model.Region;
import io.sifang.model.message.Activation;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.ErasureReport;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.support.recovery.persistence.PeerMarks;
import io.sifang.warehouse.access.AccessCopy;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.desk.persistence.DeskTable;
import io.sifang.warehouse.inventory.InventoryService;
import io.sifang.warehouse.inventory.StockCounting;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.persistence.EventOutbox;
import io.sifang.warehouse.privacy.Eraser;
import io.sifang.warehouse.profile.OwnProfile;
import io.sifang.warehouse.recovery.persistence.KnownActivations;
import io.sifang.warehouse.returns.ReturnBooking;
import io.sifang.warehouse.returns.ReturnErasure;
import io.sifang.warehouse.shipments.ShipmentReports;
import io.sifang.warehouse.shipments.ShipmentRequests;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers the order service's comparisons, in the transaction of the batch that they came in. */
@Singleton
public class Comparer {
  private static final String ORDER_SERVICE = "order-service";

  /** Bounds one transaction. The pages find whatever lies beyond. */
  private static final int MAX_REUSED_NUMBERS = 10_000;

  private final EventCounter counter;
  private final Epochs epochs;
  private final PeerMarks marks;
  private final Desk desk;
  private final DeskTable deskTable;
  private final Shipments shipments;
  private final ShipmentRequests requests;
  private final ShipmentReports reports;
  private final ReturnBooking returns;
  private final StockCounting counting;
  private final InventoryService inventories;
  private final EventOutbox outbox;
  private final Eraser eraser;
  private final ReturnErasure returnErasure;
  private final OwnProfile profile;
  private final AccessCopy access;
  private final KnownActivations activations;

  Comparer(
      EventCounter counter,
      Epochs epochs,
      PeerMarks marks,
      Desk desk,
      DeskTable deskTable,
      Shipments shipments,
      ShipmentRequests requests,
      ShipmentReports reports,
      ReturnBooking returns,
      StockCounting counting,
      InventoryService inventories,
      EventOutbox outbox,
      Eraser eraser,
      ReturnErasure returnErasure,
      OwnProfile profile,
      AccessCopy access,
      KnownActivations activations) {
    this.activations = activations;
    this.access = access;
    this.counter = counter;
    this.epochs = epochs;
    this.marks = marks;
    this.desk = desk;
    this.deskTable = deskTable;
    this.shipments = shipments;
    this.requests = requests;
    this.reports = reports;
    this.returns = returns;
    this.counting = counting;
    this.inventories = inventories;
    this.outbox = outbox;
    this.eraser = eraser;
    this.returnErasure = returnErasure;
    this.profile = profile;
  }

  /** An order service of an earlier release has nothing to compare, and cannot mend. */
  public void orderServiceCannotCompare() {
    counter.lock();
    Epoch epoch = epochs.lock();
    if (!epoch.mending()) {
      desk.agreed(epoch, false);
    }
  }

  public void answer(ResyncRequested request, ComparisonQuestion question) {
    long latest = counter.lock();
    profile.takeFrom(question);
    marks.saw(ORDER_SERVICE, List.of(question.from()));
    boolean lostMarks = epochs.noticeLossOf(question.seen());
    if (lostMarks || question.highestEventNumber() > latest) {
      skipUsedNumbers(epochs.wentBack(), question, latest);
    }
    Epoch epoch = epochs.lock();
    boolean isForThisEpoch = epoch.id().equals(question.toEpoch());
    ComparisonQuestion.Page page = question.page();
    List<EventRange> restored = new ArrayList<>();
    if (question.corrections() != null) {
      restored.addAll(requests.restore(question.corrections()));
    }
    if (isForThisEpoch && !epoch.mending()) {
      agree(epoch, false);
    } else if (isForThisEpoch
        && page != null
        && page.cursor().equals(deskTable.read().pageCursor())) {
      restored.addAll(mend(epoch, page, question.restored()));
    }
    ComparisonAnswer answer = answerTo(question, request.warehouse());
    outbox.send(
        List.of(
            new Resynced(
                request.warehouse(), request.askedAt(), restored, counter.take(1), answer)));
  }

  /** Events that have reused a lost number may have passed for repeats, so they get new ones. */
  private void skipUsedNumbers(Epoch epoch, ComparisonQuestion question, long latest) {
    long used =
        Math.max(
            question.highestEventNumber(),
            question.seen().stream().mapToLong(Mark::position).max().orElse(0));
    counter.skip(Math.max(0, used - latest));
    long first = epoch.lastBreak().position() + 1;
    long last = Math.min(Math.min(latest, used), first + MAX_REUSED_NUMBERS);
    if (first <= last) {
      List<EventRange> reused = List.of(new EventRange(first, last));
      reports.reportAgain(reused);
      returns.reportAgain(reused);
    }
  }

  /** Returns the numbers that restored shipments were given, which need no events. */
  private List<EventRange> mend(Epoch epoch, ComparisonQuestion.Page page, boolean bothWentBack) {
    List<EventRange> restored = requests.restore(page.shipments());
    if (page.erasedReturns() != null) {
      returnErasure.eraseThoseOf(page.erasedReturns());
    }
    counting.restore(page.counts(), epoch.lastBreak());
    if (page.next() == null) {
      counting.askForRecount(epoch.lastBreak());
      agree(epoch, bothWentBack);
      Log.info("This warehouse's database is mended. Its stock should be counted anew");
    } else {
      deskTable.setPageCursor(page.next());
    }
    return restored;
  }

  /** The order service has passed over the counts that were reported before the agreement. */
  private void agree(Epoch epoch, boolean unwitnessed) {
    desk.agreed(epoch, unwitnessed);
    long latest = counter.lock();
    if (!epoch.verified() && latest > epoch.lastBreak().position()) {
      inventories.reportAgain(List.of(new EventRange(epoch.lastBreak().position() + 1, latest)));
    }
  }

  private ComparisonAnswer answerTo(ComparisonQuestion question, Region warehouse) {
    Epoch epoch = epochs.lock();
    // First, so that the records below hold nothing of these orders.
    Optional<ErasureReport> erased = eraser.answer(question.erasure(), question.allRecords());
    List<ShipmentRecord> found =
        question.recordsAfter() == null
            ? List.of()
            : shipments
                .reportedAfter(question.recordsAfter(), ShipmentRecord.MAX_IN_PAGE + 1)
                .stream()
                .map(shipment -> shipment.asRecord(warehouse))
                .toList();
    List<ShipmentRecord> page = ShipmentRecord.firstPageOf(found);
    List<Activation> forgotten =
        question.activations() == null
            ? List.of()
            : activations.compareWith(question.activations());
    return new ComparisonAnswer(
        question.from(),
        epoch.id(),
        marks.of(ORDER_SERVICE),
        epoch.verified() && epoch.id().equals(question.toEpoch()),
        epoch.mending() ? deskTable.read().pageCursor() : null,
        epoch.restore(),
        page,
        page.size() < found.size() ? page.get(page.size() - 1).eventNumber() : null,
        erased.orElse(null),
        access.answer(question.from(), question.access()).orElse(null),
        forgotten.isEmpty() ? null : forgotten);
  }
}
