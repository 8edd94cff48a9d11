package io.sifang.benchmark.baseline.warehouse;

import io.smallrye.reactive.messaging.annotations.Blocking;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Stores a shipment for each message. */
@ApplicationScoped
public class OrderConsumer {
  @Incoming("orders")
  @Blocking
  @Transactional
  public void store(JsonObject order) {
    Shipment shipment = new Shipment();
    shipment.orderId = order.getLong("id");
    shipment.reference = order.getString("reference");
    shipment.name = order.getString("name");
    shipment.phone = order.getString("phone");
    shipment.address = order.getString("address");
    shipment.items = order.getString("items");
    shipment.persist();
  }
}
