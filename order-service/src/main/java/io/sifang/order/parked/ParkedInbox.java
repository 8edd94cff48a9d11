package io.sifang.order.parked;

import io.sifang.model.BrokerNames;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.broker.Envelope;
import io.sifang.support.inbox.Inbox;
import io.sifang.support.inbox.Parking;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Drains the parked queue into the database, where it outlives the broker. */
@Singleton
class ParkedInbox implements Inbox {
  private final ParkedMessages parked;
  private final Warehouses warehouses;
  private final Strays strays;

  ParkedInbox(ParkedMessages parked, Warehouses warehouses, Strays strays) {
    this.parked = parked;
    this.warehouses = warehouses;
    this.strays = strays;
  }

  @Override
  public String queue() {
    return BrokerNames.PARKED_QUEUE;
  }

  @Override
  public void handle(List<Envelope> batch) {
    for (Envelope envelope : batch) {
      Optional<Parking> parking = Parking.of(envelope);
      if (parking.isPresent()) {
        parked.keep(parking.get());
      } else if (!isStray(envelope)) {
        park(envelope, "Unroutable: no queue is bound with its key");
      }
    }
    strays.sendAgain(batch.stream().filter(this::isStray).toList());
  }

  /** Unroutable only because a known warehouse's queue or binding was missing. */
  private boolean isStray(Envelope envelope) {
    return envelope.exchange().equals(BrokerNames.ORDERS)
        && warehouses.isKey(envelope.routingKey());
  }

  @Override
  public void park(Envelope envelope, String cause) {
    parked.keep(new Parking(envelope, cause));
  }
}
