package io.sifang.support.broker;

import static io.sifang.model.BrokerNames.DEAD;
import static io.sifang.model.BrokerNames.EVENTS;
import static io.sifang.model.BrokerNames.EVENTS_BY_HEADER;
import static io.sifang.model.BrokerNames.ORDERS;
import static io.sifang.model.BrokerNames.ORDER_SERVICE_QUEUE;
import static io.sifang.model.BrokerNames.PARKED_QUEUE;
import static io.sifang.model.BrokerNames.UNROUTABLE;
import static io.sifang.model.BrokerNames.queueOf;

import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import io.sifang.model.Region;
import java.io.IOException;
import java.util.Map;

/**
 * The exchanges, queues and bindings that a service relies on. Both sides declare them, so an order
 * waits for a warehouse that has never started, and whatever is deleted comes back.
 *
 * @param warehouseOfKey each routing key that this service knows, and whose queue it is bound to
 */
public record Topology(Map<Region, Region> warehouseOfKey) {
  /**
   * RabbitMQ 4 drops a message after 20 deliveries, which 20 restarts during one outage would use
   * up. RabbitMQ 3 has no value for "no limit", hence a number that is never reached.
   */
  private static final Map<String, Object> QUORUM =
      Map.of("x-queue-type", "quorum", "x-delivery-limit", 1_000_000_000);

  void declareOn(Channel channel) throws IOException {
    channel.exchangeDeclare(UNROUTABLE, BuiltinExchangeType.FANOUT, true);
    channel.exchangeDeclare(DEAD, BuiltinExchangeType.DIRECT, true);
    channel.exchangeDeclare(EVENTS, BuiltinExchangeType.TOPIC, true);
    channel.exchangeDeclare(EVENTS_BY_HEADER, BuiltinExchangeType.HEADERS, true);
    channel.exchangeBind(EVENTS_BY_HEADER, EVENTS, "shipment.#");
    channel.exchangeBind(EVENTS_BY_HEADER, EVENTS, "stock.#");
    channel.exchangeDeclare(
        ORDERS, BuiltinExchangeType.DIRECT, true, false, Map.of("alternate-exchange", UNROUTABLE));

    declareQueue(channel, PARKED_QUEUE);
    channel.queueBind(PARKED_QUEUE, UNROUTABLE, "");

    declareQueue(channel, ORDER_SERVICE_QUEUE);
    channel.queueBind(ORDER_SERVICE_QUEUE, EVENTS, "#");

    for (Map.Entry<Region, Region> binding : warehouseOfKey.entrySet()) {
      String queue = queueOf(binding.getValue());
      declareQueue(channel, queue);
      channel.queueBind(queue, ORDERS, binding.getKey().name());
      channel.queueBind(PARKED_QUEUE, DEAD, queue);
    }
  }

  private static void declareQueue(Channel channel, String name) throws IOException {
    channel.queueDeclare(name, true, false, false, QUORUM);
  }
}
