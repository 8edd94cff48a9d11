package io.sifang.order.messaging;

import static io.sifang.testing.SampleMessages.plainEvent;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.restassured.path.json.JsonPath;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.StockChanged;
import io.sifang.order.ApiOrder;
import io.sifang.order.orders.OrderView;
import io.sifang.order.recovery.Evidence;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.text.Phrase;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** Speaks for the warehouses, which do not run in this module's tests. */
@Singleton
public class WarehouseReports {
  private final AtomicInteger eventNumber = new AtomicInteger(1);

  @Inject Reports reports;
  @Inject ReportInbox inbox;
  @Inject Evidence evidence;
  @Inject Codec codec;

  /** As one batch, within the caller's transaction if there is one. */
  public void send(Report... batch) {
    QuarkusTransaction.joiningExisting()
        .run(() -> reports.apply(List.of(batch), evidence.originsOf(List.of())));
  }

  /** Through the inbox, as a warehouse sends it in this epoch. With null, as a replayed message. */
  public void sendIn(UUID epoch, Report report) {
    Envelope envelope = codec.encode(report).to(BrokerNames.REPORTS, report.warehouse().name());
    inbox.handle(
        List.of(epoch == null ? envelope : envelope.with(new EventStamp(epoch, true).headers())));
  }

  /** As if applying it had failed. */
  public void park(Report report) {
    Envelope envelope = codec.encode(report).to(BrokerNames.REPORTS, report.warehouse().name());
    QuarkusTransaction.requiringNew().run(() -> inbox.park(envelope, Phrase.verbatim("A fault")));
  }

  public int nextNumber() {
    return eventNumber.incrementAndGet();
  }

  public void count(String region, String sku, long onHand) {
    count(new Region(region), sku, onHand, 0);
  }

  public void count(Region warehouse, String sku, long onHand, long reserved) {
    send(new StockChanged(warehouse, List.of(new StockLevel(sku, onHand, reserved)), nextNumber()));
  }

  /** The order's latest shipment from this warehouse takes a step. A rejection is a packer's. */
  public void step(JsonPath order, Region warehouse, ShipmentStatus next, StockLevel... stock) {
    Rejection rejection =
        next == ShipmentStatus.REJECTED ? new Rejection("Damaged", List.of()) : null;
    step(order, warehouse, next, rejection, List.of(stock));
  }

  /** The warehouse rejects the order's latest shipment for want of a SKU that it does not count. */
  public void lack(JsonPath order, Region warehouse, String sku) {
    step(order, warehouse, ShipmentStatus.REJECTED, Rejection.outOfStock(List.of(sku)), List.of());
  }

  private void step(
      JsonPath order,
      Region warehouse,
      ShipmentStatus next,
      Rejection rejection,
      List<StockLevel> stock) {
    String shipment = "shipments.findAll { it.region == '%s' }[-1].id".formatted(warehouse);
    int number = nextNumber();
    send(
        plainEvent(
            ApiOrder.read(order).getUUID(shipment),
            order.getUUID("id"),
            order.getString("shop"),
            warehouse,
            warehouse,
            next,
            number,
            number,
            null,
            next.hasLeft() ? new Tracking("SF", "SF-" + warehouse) : null,
            rejection,
            stock));
  }

  /** Of the order's first shipment. */
  public ShipmentChanged acceptanceOf(OrderView order) {
    OrderView.ShipmentView shipment = order.shipments().get(0);
    return plainEvent(
        shipment.id(),
        order.id(),
        order.shop(),
        shipment.region(),
        shipment.region(),
        ShipmentStatus.ACCEPTED,
        1,
        nextNumber(),
        null,
        null,
        null,
        List.of());
  }
}
