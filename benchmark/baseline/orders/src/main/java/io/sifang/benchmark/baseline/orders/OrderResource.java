package io.sifang.benchmark.baseline.orders;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.reactive.messaging.rabbitmq.OutgoingRabbitMQMetadata;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.resteasy.reactive.ResponseStatus;

/** Stores an order, then sends it without waiting for the broker. */
@Path("/orders")
public class OrderResource {
  private final Emitter<Order> warehouses;

  OrderResource(
      @Channel("orders") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
          Emitter<Order> warehouses) {
    this.warehouses = warehouses;
  }

  @POST
  @ResponseStatus(201)
  public Order place(OrderRequest request) {
    Order order = Order.of(request);
    QuarkusTransaction.requiringNew().run(() -> order.persist());
    warehouses.send(
        Message.of(order)
            .addMetadata(OutgoingRabbitMQMetadata.builder().withRoutingKey(order.region).build()));
    return order;
  }
}
