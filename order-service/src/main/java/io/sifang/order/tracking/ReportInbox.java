package io.sifang.order.tracking;

import io.sifang.model.BrokerNames;
import io.sifang.model.message.Report;
import io.sifang.order.parked.ParkedMessages;
import io.sifang.order.resync.Contacts;
import io.sifang.support.broker.Codec;
import io.sifang.support.broker.Envelope;
import io.sifang.support.broker.Unprocessable;
import io.sifang.support.database.Sql;
import io.sifang.support.inbox.Inbox;
import io.sifang.support.inbox.Parking;
import jakarta.inject.Singleton;
import java.util.List;

/** The order service's queue. */
@Singleton
class ReportInbox implements Inbox {
  private final Sql sql;
  private final Codec codec;
  private final Reports reports;
  private final Contacts contacts;
  private final ParkedMessages parked;

  ReportInbox(Sql sql, Codec codec, Reports reports, Contacts contacts, ParkedMessages parked) {
    this.sql = sql;
    this.codec = codec;
    this.reports = reports;
    this.contacts = contacts;
    this.parked = parked;
  }

  @Override
  public String queue() {
    return BrokerNames.ORDER_SERVICE_QUEUE;
  }

  @Override
  public void handle(List<Envelope> batch) {
    List<Report> decoded =
        batch.stream().map(envelope -> codec.decode(envelope.body(), Report.class)).toList();
    sql.inFewTrips(
        () -> {
          reports.apply(decoded);
          contacts.heard(decoded);
        });
  }

  @Override
  public void park(Envelope envelope, String cause) {
    parked.keep(new Parking(envelope, cause));
    try {
      // Otherwise it would count as lost, be asked for, and be parked again without end.
      contacts.heard(List.of(codec.decode(envelope.body(), Report.class)));
    } catch (Unprocessable unreadable) {
      // It has no number to go missing.
    }
  }
}
