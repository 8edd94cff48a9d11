package io.sifang.order.messaging.parked;

import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.Message;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.messaging.parked.persistence.ParkedMessageRepository;
import io.sifang.order.orders.persistence.ErasureQueries;
import io.sifang.order.orders.persistence.OpenRequests;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.inbox.Parking;
import io.sifang.support.privacy.PersonalMessages;
import io.sifang.support.time.Ids;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Parks messages, and removes them once a later try has gone through. */
@Singleton
public class MessageParker {
  private final ParkedMessageRepository messages;
  private final ParkedMessages parked;
  private final OpenRequests requests;
  private final Codec codec;
  private final Ids ids;
  private final Clock clock;
  private final PersonalMessages personal;
  private final ErasureQueries erasures;
  private final ParkedReturns returns;

  MessageParker(
      ParkedMessageRepository messages,
      ParkedMessages parked,
      OpenRequests requests,
      Codec codec,
      Ids ids,
      Clock clock,
      PersonalMessages personal,
      ErasureQueries erasures,
      ParkedReturns returns) {
    this.messages = messages;
    this.parked = parked;
    this.requests = requests;
    this.codec = codec;
    this.ids = ids;
    this.clock = clock;
    this.personal = personal;
    this.erasures = erasures;
    this.returns = returns;
  }

  /** Parks a message that could not be read. */
  public void keep(Parking parking) {
    addUnlessErased(new ParkedMessage(ids.next(), parking, clock.instant()));
  }

  /** Parks a message to or from this warehouse. All its tries share one entry. */
  public void keep(Parking parking, Message content, Region warehouse) {
    Subject subject = Subject.of(content);
    ParkedMessage message = new ParkedMessage(ids.next(), parking, clock.instant());
    message.identifyBy(subject, warehouse);
    // With this lock, the shipment's answer is either seen here or removes the entry later.
    Optional<OpenRequests.Progress> shipment =
        requests
            .lockProgressOf(subject.orderId(), subject.shipmentId())
            .filter(progress -> progress.warehouse().equals(warehouse));
    shipment.ifPresent(progress -> message.linkToShipment(subject, progress.reference()));
    // A departure may bring another label, or news of the journey, at any version.
    boolean isDeparture = content instanceof ShipmentChanged event && event.status().hasLeft();
    if (isDeparture || shipment.filter(progress -> settles(progress, message)).isEmpty()) {
      addUnlessErased(message);
    }
  }

  /** Removes the entries that are out of date, once these reports have been applied. */
  public void clearSettledBy(List<? extends Report> reports) {
    List<UUID> shipmentIds =
        reports.stream()
            .filter(ShipmentChanged.class::isInstance)
            .map(report -> ((ShipmentChanged) report).shipmentId())
            .toList();
    if (!shipmentIds.isEmpty()) {
      for (UUID id : messages.idsAbout(shipmentIds)) {
        messages
            .lock(id)
            .filter(this::isSettled)
            .ifPresent(message -> parked.remove(message, ParkedRemoval.Kind.SETTLED, "system"));
      }
    }
  }

  private boolean isSettled(ParkedMessage message) {
    return requests
        .lockProgressOf(message.orderId, message.shipmentId)
        .filter(progress -> settles(progress, message))
        .isPresent();
  }

  /**
   * A request is settled by its answer. An event is settled by the same or a later version, unless
   * it shows more progress: a restored warehouse uses versions again.
   */
  private boolean settles(OpenRequests.Progress shipment, ParkedMessage message) {
    if (message.shipmentVersion == null) {
      return !shipment.awaitsAnswer();
    }
    ShipmentStatus reported = codec.decode(message.body, ShipmentChanged.class).status();
    return shipment.version() >= message.shipmentVersion
        && shipment.status().progress() >= reported.progress();
  }

  /** A message can still be in a queue when its order is erased. */
  private void addUnlessErased(ParkedMessage message) {
    if (erasures.erasedAmong(personal.ordersWithDataIn(message.body)).isEmpty()) {
      returns.eraseIfOfErasedOrder(message);
      messages.addOrRepeat(message);
    }
  }
}
