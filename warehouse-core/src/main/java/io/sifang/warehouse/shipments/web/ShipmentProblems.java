package io.sifang.warehouse.shipments.web;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.model.ShipmentStatus;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.problems.Problems;
import io.sifang.warehouse.shipments.ShipmentOutcome;
import io.sifang.warehouse.shipments.ShipmentView;

/** Turns the outcome of a step into the shipment, or into the problem that the caller gets. */
public final class ShipmentProblems {
  private ShipmentProblems() {}

  static ShipmentView requireDone(ShipmentOutcome outcome) {
    if (outcome instanceof ShipmentOutcome.Done done) {
      return ShipmentView.of(done.shipment());
    }
    throw problemOf(outcome);
  }

  public static HttpProblem problemOf(ShipmentOutcome outcome) {
    if (outcome instanceof ShipmentOutcome.DeskShut shut) {
      return Problems.unavailable(shut.desk().phrase());
    } else if (outcome instanceof ShipmentOutcome.NotFound) {
      return notFound();
    } else if (outcome instanceof ShipmentOutcome.WrongStatus wrong) {
      ShipmentStatus status = wrong.shipment().status();
      return Problems.forbiddenIn(
          status,
          m ->
              status == wrong.wanted()
                  ? m.shippedWithOtherTracking()
                  : m.shipmentCannotBecome(status, wrong.wanted()));
    } else if (outcome instanceof ShipmentOutcome.Held held) {
      return Problems.forbiddenIn(held.shipment().status(), m -> m.parcelIsHeld());
    } else if (outcome instanceof ShipmentOutcome.Replaced replaced) {
      return Problems.forbiddenIn(replaced.shipment().status(), m -> m.parcelWasReplaced());
    } else if (outcome instanceof ShipmentOutcome.NotShipped early) {
      return Problems.forbiddenIn(early.shipment().status(), m -> m.noTrackingToCorrect());
    } else if (outcome instanceof ShipmentOutcome.Stale stale) {
      return Versions.stale(stale.shipment().version());
    } else if (outcome instanceof ShipmentOutcome.NoTrackingNumber refused) {
      return Problems.invalid("/trackingNumber", refused.fault().phrase());
    } else if (outcome instanceof ShipmentOutcome.WrongWaybill wrong) {
      return Problems.conflict(wrong.why());
    } else if (outcome instanceof ShipmentOutcome.ForbiddenCarrier forbidden) {
      return Problems.conflict(m -> m.carrierIsForbidden(forbidden.carrier()));
    } else if (outcome instanceof ShipmentOutcome.NumberInUse used) {
      return Problems.conflictWith(
          "otherShipmentId",
          used.other().id(),
          m -> m.trackingNumberInUse(used.other().reference()));
    }
    throw new IllegalStateException("No problem describes " + outcome.getClass());
  }

  public static HttpProblem notFound() {
    return Problems.notFound(m -> m.noSuchShipment());
  }
}
