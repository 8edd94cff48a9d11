package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.SYSTEM;
import static java.util.Objects.requireNonNull;

import io.sifang.model.Tracking;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.order.orders.PendingChange.Reroute;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.Hold;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides what an order takes from a warehouse's word, once either database has been restored. */
public record OrderRestoration(Order order, AllocationContext context) {
  /**
   * Like {@link Order#apply}, for a warehouse that may have been restored and so may contradict
   * itself. Its word that goods have left always counts.
   */
  public ChangeOutcome reconcile(ShipmentChanged event) {
    Shipment shipment = order.allShipments().reportedBy(event).orElse(null);
    if (shipment != null && shipment.isContradictedBy(event)) {
      order.markRestored(0);
      new ReportHandling(order, context).overrule(shipment, event);
      flag(order, m -> m.shippedAgainstRecord(event.warehouse()), context);
    }
    ChangeOutcome outcome = order.apply(event, context);
    if (order.restoredVersion() != null) {
      recallWhatMustStay();
    }
    return outcome;
  }

  /**
   * The label that the event's parcel has left under, if the event gives another and would pass for
   * a correction of the tracking, or for a report from before one.
   */
  public Optional<Tracking> otherLabelThanIn(ShipmentChanged event) {
    return order
        .allShipments()
        .reportedBy(event)
        .filter(shipment -> event.status().hasLeft() && !shipment.isContradictedBy(event))
        .map(Shipment::tracking)
        .filter(known -> !known.numberKey().equals(requireNonNull(event.tracking()).numberKey()));
  }

  /** Around a restore, each label may be on a parcel of its own. */
  public void flagTwoLabels(Tracking known, ShipmentChanged event) {
    List<String> numbers =
        Stream.of(known, requireNonNull(event.tracking()))
            .map(Tracking::trackingNumber)
            .sorted()
            .toList();
    flag(
        order,
        m -> m.twoLabelsAroundRestore(event.warehouse(), numbers.get(0), numbers.get(1)),
        context);
  }

  /**
   * Takes up what a warehouse has of the order. Records come in any order, and more than once. Each
   * shows the order as of one lost version, and the highest version decides.
   */
  public void restore(ShipmentRecord record) {
    if (!hasAskedFor(order, record)
        || hasLostHold(record)
        || (order.restoredVersion() != null && record.showsCancel())) {
      new LostHistory(order, record, context).adopt();
    }
    if (reconcile(record.asEvent()) instanceof ChangeOutcome.Unchanged
        && order.change() != null
        && !order.isRoutingPaused()) {
      // The change that was just taken up may have its answer already, and no report will follow.
      order.route(context);
    }
  }

  /** Whether the order has made each request that the record shows. If not, it has lost one. */
  public static boolean hasAskedFor(Order order, ShipmentRecord record) {
    return order.hasAskedFor(record.asEvent())
        // A cancel that replaced another change shows only in the cause of the same recall.
        && !(record.showsCancel()
            && order.hasGoodsToSend()
            && !(order.change() instanceof PendingChange.Cancel))
        && order.allShipments().explainRecallIn(record);
  }

  static boolean isBeingCancelled(Order order) {
    return order.change() instanceof PendingChange.Cancel cancel
        && !cancel.equals(Handshake.UNEXPLAINED_RECALL);
  }

  static void flag(Order order, Function<Messages, String> why, AllocationContext context) {
    order.flag(new ChangeRequest(SYSTEM, Phrase.of(why), false), context);
  }

  /** A hold that was asked for since the restore has a higher number than one that was lost. */
  private boolean hasLostHold(ShipmentRecord record) {
    ParcelHold kept = record.hold();
    ShipmentHold own =
        order.allShipments().reportedBy(record.asEvent()).map(Shipment::hold).orElse(null);
    return kept != null
        && own != null
        && kept.supersedes(own.confirmed())
        && order.isSinceRestore(own.asked().number())
        && !order.isSinceRestore(kept.number());
  }

  /** Recalls the goods that are cancelled, that belong to a twin, or that are there twice. */
  private void recallWhatMustStay() {
    boolean allStay =
        order.isCancelled() || isBeingCancelled(order) || order.duplicate() == Duplicate.SUSPECTED;
    Shipments shipments = order.allShipments();
    PendingRevision revision = order.pendingRevision();
    if (revision == null && shipments.hasShippedTooMuch()) {
      flag(order, m -> m.goodsSentTwice(), context);
    }
    if (allStay) {
      recall(order, shipments.unshipped(shipment -> !shipment.isRecalled()), context);
    } else if (revision == null || revision.successors().isEmpty()) {
      recall(order, shipments.surplus(), context);
    }
  }

  /** Recalls shipments that must not leave, as part of the pending change if there is one. */
  static void recall(Order order, List<Shipment> surplus, AllocationContext context) {
    surplus.forEach(shipment -> shipment.recall(context.now()));
    if (!surplus.isEmpty() && order.change() == null) {
      ChangeRequest request = new ChangeRequest(SYSTEM, Phrase.of(m -> m.surplusRecalled()), false);
      new Handshake(order, context).begin(new Reroute(SYSTEM, Shipments.idsOf(surplus)), request);
    }
  }

  /**
   * Flags the order and a younger one that was placed under the same reference around a restore.
   * One of them is held: the younger, unless only that one has shipped. Both are held if the
   * younger was cancelled, held or changed, since that was meant for the older too.
   */
  public void stopDoubleWith(Order younger) {
    flag(order, m -> m.placedTwiceAroundRestore(younger.id().toString()), context);
    flag(younger, m -> m.placedTwiceAroundRestore(order.id().toString()), context);
    if (wasChanged(younger)) {
      holdAsTwin(order);
      holdAsTwin(younger);
    } else if (younger.allShipments().anyHasLeft() && !order.allShipments().anyHasLeft()) {
      holdAsTwin(order);
    } else {
      holdAsTwin(younger);
    }
  }

  private static boolean wasChanged(Order twin) {
    PendingChange change = twin.change();
    return twin.isCancelled()
        || twin.firstRequestDigest() != null
        || !twin.goods().cancelled().isEmpty()
        || twin.pendingRevision() != null
        || twin.isHeldFor(Hold.Reason.MANUAL)
        || twin.isHeldFor(Hold.Reason.MARKETPLACE)
        || change instanceof PendingChange.Cancel
        || (change != null && change.address() != null);
  }

  private void holdAsTwin(Order twin) {
    twin.markAsTwin();
    new OrderRestoration(twin, context).recallWhatMustStay();
  }
}
