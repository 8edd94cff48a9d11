package io.sifang.order.tracking;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.StockChanged;
import io.sifang.order.orders.OrderView;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Speaks for the warehouses, which do not run in this module's tests. */
@Singleton
public class WarehouseReports {
  private final AtomicLong eventNumber = new AtomicLong();

  @Inject Reports reports;

  /** As one batch. */
  public void send(Report... batch) {
    QuarkusTransaction.requiringNew().run(() -> reports.apply(List.of(batch)));
  }

  public void count(String region, String sku, long onHand) {
    send(
        new StockChanged(
            new Region(region),
            List.of(new StockLevel(sku, onHand, 0)),
            eventNumber.incrementAndGet()));
  }

  /** Of the order's first shipment. */
  public ShipmentChanged acceptanceOf(OrderView order) {
    OrderView.ShipmentView shipment = order.shipments().get(0);
    return new ShipmentChanged(
        shipment.id(),
        order.id(),
        order.shop(),
        shipment.region(),
        shipment.region(),
        ShipmentStatus.ACCEPTED,
        1,
        eventNumber.incrementAndGet(),
        null,
        null,
        null,
        List.of());
  }
}
