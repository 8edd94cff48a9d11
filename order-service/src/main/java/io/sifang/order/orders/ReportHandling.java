package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.SYSTEM;
import static io.sifang.order.orders.OrderEvent.Type.LET_GO;
import static io.sifang.order.orders.OrderEvent.Type.REPLACED;
import static io.sifang.order.orders.OrderEvent.Type.RESUMED;
import static io.sifang.order.orders.OrderEvent.Type.ROUTED;

import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.orders.ChangeOutcome.Done;
import io.sifang.order.orders.ChangeOutcome.Refused;
import io.sifang.order.orders.ChangeOutcome.Unchanged;
import io.sifang.order.routing.AllocationContext;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import java.util.List;
import java.util.function.Function;

/** Follows a warehouse's report on one of an order's shipments. */
record ReportHandling(Order order, AllocationContext context) {
  ChangeOutcome apply(ShipmentChanged event) {
    Shipment shipment = order.allShipments().reportedBy(event).orElse(null);
    if (shipment == null) {
      return new Refused(Phrase.of(m -> m.noSuchShipmentInOrder()));
    } else if (shipment.hasSeen(event) || isOvertakenBySuccessor(shipment, event)) {
      return new Unchanged();
    } else if (!shipment.canReach(event.status())) {
      return new Refused(Phrase.of(m -> m.reportIsImpossible(shipment.status(), event.status())));
    }
    boolean wasForcedAway = shipment.isForcedAway();
    boolean awaitedRelease = awaitsRelease(shipment);
    if (event.replacement() != null) {
      takeVerdict(event.replacement(), event);
    }
    correctTracking(shipment, event);
    for (ShipmentStatus next : shipment.acknowledge(event)) {
      shipment.advance(next, event, context.capacity());
      record(ShipmentStep.to(next, event), shipment);
      if (next == ShipmentStatus.SHIPPED && shipment.isAskedToHold() && !shipment.isRecalled()) {
        new Handshake(order, context).recordRefusals(List.of(shipment), Messages::holdCameTooLate);
      }
    }
    if (awaitedRelease && !awaitsRelease(shipment) && shipment.status().isUnshipped()) {
      record(RESUMED, shipment, m -> m.parcelIsResumed(shipment.warehouse()));
    }
    if (wasForcedAway) {
      checkForcedRecall(shipment, event.status());
    }
    new Handshake(order, context).settle();
    return new Done();
  }

  private boolean isOvertakenBySuccessor(Shipment shipment, ShipmentChanged event) {
    return event.status().isUnshipped() && order.allShipments().successorOf(shipment).isPresent();
  }

  private static boolean awaitsRelease(Shipment shipment) {
    ShipmentHold hold = shipment.hold();
    return hold != null && !hold.asked().held() && !hold.answered();
  }

  /** The report on either parcel settles both, so their units never count twice. */
  private void takeVerdict(Replacement verdict, ShipmentChanged event) {
    Shipment successor = order.allShipments().withId(verdict.newId()).orElse(null);
    if (successor == null) {
      return;
    }
    boolean wasTentative = successor.isTentative();
    successor.takeVerdict(verdict);
    if (!verdict.made()) {
      return;
    }
    if (wasTentative) {
      successor.confirmHold(event.hold());
    }
    Shipment old = order.allShipments().withId(verdict.oldId()).orElse(null);
    if (old != null && old.status().isUnshipped()) {
      old.giveWayTo(successor, context.capacity());
      record(REPLACED, old, m -> m.parcelIsReplaced(old.warehouse()));
    } else if (old != null && old.status().hasLeft() && wasTentative) {
      // The warehouse has replaced it before a restore, and shipped it since.
      successor.recall(context.now());
      OrderRestoration.flag(order, m -> m.shippedAgainstRecord(old.warehouse()), context);
    }
    if (wasTentative) {
      order.record(ROUTED, SYSTEM, successor.reason(), successor, context.now());
    }
  }

  /** A warehouse corrects tracking by reporting a shipment that has left once more. */
  private void correctTracking(Shipment shipment, ShipmentChanged event) {
    Tracking before = shipment.tracking();
    if (before == null || event.tracking() == null || before.equals(event.tracking())) {
      return;
    }
    shipment.correctTracking(event.tracking());
    record(ShipmentStep.trackingCorrected(before, shipment.status(), event), shipment);
  }

  /** Compares an operator's statement that the goods had not left with what the warehouse says. */
  private void checkForcedRecall(Shipment shipment, ShipmentStatus reported) {
    Region warehouse = shipment.warehouse();
    if (reported.isReleased()) {
      record(LET_GO, shipment, m -> m.goodsDidNotLeave(warehouse));
    } else if (reported.hasLeft()) {
      clearHoldIfNothingWaits();
      new Flagging(order, context.now())
          .add(Phrase.of(m -> m.shippedAfterAll(warehouse)), SYSTEM, shipment);
    }
  }

  /** Counts a shipment as shipped, because its warehouse says so against the order's record. */
  void overrule(Shipment shipment, ShipmentChanged event) {
    shipment.overrule(event, context.capacity());
    clearHoldIfNothingWaits();
    record(ShipmentStep.to(ShipmentStatus.SHIPPED, event), shipment);
  }

  private void clearHoldIfNothingWaits() {
    if (order.allShipments().unallocated().isEmpty()) {
      order.clearHold();
    }
  }

  private void record(OrderEvent.Type type, Shipment about, Function<Messages, String> why) {
    record(new ShipmentStep(type, OrderEvent.by(about.warehouse()), Phrase.of(why)), about);
  }

  private void record(ShipmentStep step, Shipment about) {
    order.record(step.type(), step.by(), step.why(), about, context.now());
  }
}
