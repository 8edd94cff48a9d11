package io.sifang.warehouse.shipments;

import io.sifang.model.ShipmentStatus;
import io.sifang.support.text.Phrase;
import io.sifang.warehouse.carriers.NumberFault;
import io.sifang.warehouse.desk.DeskStatus;
import java.util.UUID;

/** How a step that a person took on a shipment ended. Only {@link Done} can have changed it. */
public sealed interface ShipmentOutcome {
  /** The step has been taken, now or by an earlier call. */
  record Done(Shipment shipment) implements ShipmentOutcome {}

  /** This warehouse has no shipment with that id. */
  record NotFound() implements ShipmentOutcome {}

  /** The shipment cannot go from its status to the wanted one. */
  record WrongStatus(Shipment shipment, ShipmentStatus wanted) implements ShipmentOutcome {}

  /** The order service has asked that it stay for now. */
  record Held(Shipment shipment) implements ShipmentOutcome {}

  /** The order was amended, so the successor's slip must be printed in place of this one's. */
  record Replaced(Shipment shipment, UUID successorId) implements ShipmentOutcome {}

  /** The shipment has not left, so it has no tracking to correct. */
  record NotShipped(Shipment shipment) implements ShipmentOutcome {}

  /** The shipment has changed since the caller read it. */
  record Stale(Shipment shipment) implements ShipmentOutcome {}

  /** What was given as a tracking number is something else. */
  record NoTrackingNumber(Shipment shipment, NumberFault fault) implements ShipmentOutcome {}

  /** The number is on the other shipment, which goes to another person or address. */
  record NumberInUse(Shipment shipment, Shipment other) implements ShipmentOutcome {}

  /** The number is a waybill that is void or not the parcel's, or the parcel needs a waybill. */
  record WrongWaybill(Shipment shipment, Phrase why) implements ShipmentOutcome {}

  /** A carrier rule forbids this carrier for the parcel, and nobody has overruled it. */
  record ForbiddenCarrier(String carrier) implements ShipmentOutcome {}

  /** No goods may leave for now. */
  record DeskShut(DeskStatus desk) implements ShipmentOutcome {}
}
