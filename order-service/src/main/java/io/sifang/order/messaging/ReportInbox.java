package io.sifang.order.messaging;

import io.sifang.model.BrokerNames;
import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.messaging.parked.MessageParker;
import io.sifang.order.messaging.resync.persistence.WarehouseSyncStates;
import io.sifang.order.recovery.Discrepancies;
import io.sifang.order.recovery.Evidence;
import io.sifang.order.recovery.Origins;
import io.sifang.order.recovery.Sighting;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.messaging.broker.Unprocessable;
import io.sifang.support.messaging.inbox.Inbox;
import io.sifang.support.messaging.inbox.Parking;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.text.Phrase;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** The order service's queue. */
@Singleton
class ReportInbox implements Inbox {
  /** Marks the events that this service publishes for a warehouse, which its own queue gets too. */
  private static final String REPUBLISHED = "sifang-republished";

  private final Codec codec;
  private final Reports reports;
  private final WarehouseSyncStates syncStates;
  private final MessageParker parked;
  private final Senders senders;
  private final Outbox outbox;
  private final Evidence evidence;

  ReportInbox(
      Codec codec,
      Reports reports,
      WarehouseSyncStates syncStates,
      MessageParker parked,
      Warehouses warehouses,
      Outbox outbox,
      Evidence evidence) {
    this.codec = codec;
    this.reports = reports;
    this.syncStates = syncStates;
    this.parked = parked;
    this.senders = new Senders(warehouses);
    this.outbox = outbox;
    this.evidence = evidence;
  }

  @Override
  public String queue() {
    return BrokerNames.ORDER_SERVICE_QUEUE;
  }

  @Override
  @Incoming("reports")
  @Transactional
  public void handle(List<Envelope> batch) {
    List<Sighting> sightings = new ArrayList<>();
    List<Report> received = new ArrayList<>();
    List<ShipmentChanged> toPublish = new ArrayList<>();
    for (Envelope envelope : batch) {
      if (envelope.headers().containsKey(REPUBLISHED)) {
        continue;
      }
      Report report = read(envelope);
      Sighting sighting = new Sighting(report, EventStamp.in(envelope.headers()).orElse(null));
      sightings.add(sighting);
      if (!sighting.hasDoubtfulCounts()) {
        received.add(report);
      }
      if (envelope.exchange().equals(BrokerNames.REPORTS)
          && report instanceof ShipmentChanged event
          && event.journey() == null
          && ShipmentChanged.isPublishedByOrderService(event.routingKey(), event.warehouse())) {
        toPublish.add(event);
      }
    }
    Origins origins = evidence.originsOf(sightings);
    Discrepancies found = reports.apply(received, origins);
    // They count as lost, so they come again once their orders are rebuilt.
    received.removeAll(Set.copyOf(found.unexplained()));
    parked.clearSettledBy(received);
    syncStates.heard(received);
    evidence.record(origins, found);
    outbox.forward(
        toPublish.stream().filter(event -> !origins.isVoid(event)).map(this::republish).toList());
  }

  private Envelope republish(ShipmentChanged event) {
    return codec
        .encode(event.forSubscribers())
        .to(BrokerNames.EVENTS, senders.keyToPublish(event))
        .with(Map.of(REPUBLISHED, "true"));
  }

  @Override
  public void park(Envelope envelope, Phrase cause) {
    Parking parking = new Parking(envelope, cause);
    Report report;
    try {
      report = read(envelope);
    } catch (Unprocessable unreadableOrForged) {
      parked.keep(parking);
      return;
    }
    parked.keep(parking, report, report.warehouse());
    // Otherwise it would count as lost, be asked for, and be parked again without end.
    syncStates.heard(List.of(report));
  }

  private Report read(Envelope envelope) {
    Report report = codec.decode(envelope.body(), Report.class);
    senders.verify(envelope, report);
    return report;
  }
}
