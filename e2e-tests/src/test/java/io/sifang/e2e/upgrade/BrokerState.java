package io.sifang.e2e.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.GetResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a broker held: its definitions, as rabbitmqctl exports them, and the queued messages. */
record BrokerState(Definitions definitions, List<Message> messages) {
  @JsonIgnoreProperties(ignoreUnknown = true)
  record Definitions(List<Exchange> exchanges, List<Queue> queues, List<Binding> bindings) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Exchange(String name, String type, boolean internal, Map<String, Object> arguments) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Queue(String name, Map<String, Object> arguments) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Binding(
      String source,
      String destination,
      @JsonProperty("destination_type") String destinationType,
      @JsonProperty("routing_key") String key,
      Map<String, Object> arguments) {}

  record Message(
      String exchange,
      String key,
      String contentType,
      String id,
      Map<String, Object> headers,
      String body) {}

  /** Takes the messages off their queues, which must have no consumers. */
  static BrokerState takeFrom(String url, Definitions definitions) throws Exception {
    List<Message> messages = new ArrayList<>();
    try (Connection connection = connect(url)) {
      Channel channel = connection.createChannel();
      for (Queue queue : definitions.queues()) {
        GetResponse next;
        while ((next = channel.basicGet(queue.name(), true)) != null) {
          messages.add(messageOf(next));
        }
      }
    }
    return new BrokerState(definitions, messages);
  }

  /** Each message is published as it was at first, and so finds the queue that it was in. */
  void loadInto(String url) throws Exception {
    try (Connection connection = connect(url)) {
      Channel channel = connection.createChannel();
      declareOn(channel);
      channel.confirmSelect();
      for (Message message : messages) {
        BasicProperties properties =
            new BasicProperties.Builder()
                .deliveryMode(2)
                .contentType(message.contentType())
                .messageId(message.id())
                .headers(message.headers())
                .build();
        channel.basicPublish(
            message.exchange(), message.key(), properties, message.body().getBytes(UTF_8));
      }
      channel.waitForConfirmsOrDie();
    }
  }

  private void declareOn(Channel channel) throws Exception {
    for (Exchange it : definitions.exchanges()) {
      channel.exchangeDeclare(it.name(), it.type(), true, false, it.internal(), it.arguments());
    }
    for (Queue it : definitions.queues()) {
      channel.queueDeclare(it.name(), true, false, false, it.arguments());
    }
    for (Binding it : definitions.bindings()) {
      if (it.destinationType().equals("queue")) {
        channel.queueBind(it.destination(), it.source(), it.key(), it.arguments());
      } else {
        channel.exchangeBind(it.destination(), it.source(), it.key(), it.arguments());
      }
    }
  }

  private static Message messageOf(GetResponse delivery) {
    Map<String, Object> headers = new TreeMap<>();
    if (delivery.getProps().getHeaders() != null) {
      delivery
          .getProps()
          .getHeaders()
          .forEach((name, value) -> headers.put(name, value.toString()));
    }
    headers.remove("x-delivery-count");
    return new Message(
        delivery.getEnvelope().getExchange(),
        delivery.getEnvelope().getRoutingKey(),
        delivery.getProps().getContentType(),
        delivery.getProps().getMessageId(),
        headers,
        new String(delivery.getBody(), UTF_8));
  }

  private static Connection connect(String url) throws Exception {
    ConnectionFactory factory = new ConnectionFactory();
    factory.setUri(url);
    return factory.newConnection();
  }
}
