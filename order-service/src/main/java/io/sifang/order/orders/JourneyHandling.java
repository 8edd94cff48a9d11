package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.SYSTEM;
import static java.util.Objects.requireNonNullElse;

import io.sifang.model.Journey;
import io.sifang.model.Journey.Incident;
import io.sifang.model.Journey.Stage;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.support.text.Phrase;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/**
 * Follows what a carrier reports of a parcel. The history gets a step for each new stage and each
 * incident, and never the carrier's words. An incident flags the order until it is over.
 */
record JourneyHandling(Order order, Instant now) {
  void apply(ShipmentChanged event) {
    Journey reported = event.journey();
    Shipment parcel = reported == null ? null : order.allShipments().reportedBy(event).orElse(null);
    if (reported == null
        || parcel == null
        || !reported.supersedes(parcel.journey())
        // News of a number that has been corrected since.
        || !Objects.equals(event.tracking(), parcel.tracking())) {
      return;
    }
    Journey before = requireNonNullElse(parcel.journey(), Journey.NONE);
    parcel.setJourney(order.recipient().wasErased() ? reported.withoutWords() : reported);
    if (parcel.status() == ShipmentStatus.SHIPPED) {
      for (Stage stage : Stage.values()) {
        if (stage.isBeyond(before.stage()) && !stage.isBeyond(reported.stage())) {
          ShipmentStep.reaching(stage, parcel.warehouse()).ifPresent(step -> record(step, parcel));
        }
      }
    }
    Incident ended = before.incident();
    Incident begun = reported.incident();
    if (begun != null && begun != ended) {
      if (ended != null) {
        ownReason(ended, parcel).ifPresent(new Flagging(order, now)::drop);
      }
      begin(begun, parcel);
    } else if (begun == null && ended != null) {
      ShipmentStep step = ShipmentStep.incidentEnded(parcel.warehouse());
      record(step, parcel);
      unflag(ended, parcel, step.why());
    }
  }

  /** Once its goods are booked in, nobody need look for the parcel. */
  void cameBack(Shipment parcel) {
    incidentOf(parcel)
        .ifPresent(
            incident ->
                unflag(incident, parcel, Phrase.of(m -> m.parcelIsBookedBack(parcel.warehouse()))));
  }

  private void begin(Incident incident, Shipment parcel) {
    ShipmentStep step = ShipmentStep.of(incident, parcel.warehouse());
    record(step, parcel);
    new Flagging(order, now).add(step.why(), SYSTEM, parcel);
  }

  private void unflag(Incident incident, Shipment parcel, Phrase why) {
    ChangeRequest request = new ChangeRequest(SYSTEM, why, false);
    ownReason(incident, parcel)
        .ifPresent(reason -> new Flagging(order, now).withdraw(reason, request, parcel));
  }

  /**
   * The flag's reason for this incident, unless a further parcel from that warehouse has it too.
   */
  private Optional<Phrase> ownReason(Incident incident, Shipment parcel) {
    Region warehouse = parcel.warehouse();
    boolean isShared =
        order.shipments().stream()
            .filter(other -> !other.id().equals(parcel.id()) && other.warehouse().equals(warehouse))
            .anyMatch(other -> incidentOf(other).equals(Optional.of(incident)));
    return isShared ? Optional.empty() : Optional.of(ShipmentStep.of(incident, warehouse).why());
  }

  private static Optional<Incident> incidentOf(Shipment parcel) {
    return Optional.ofNullable(parcel.journey()).map(Journey::incident);
  }

  private void record(ShipmentStep step, Shipment about) {
    order.record(step.type(), step.by(), step.why(), about, now);
  }
}
