package io.sifang.e2e.support;

import static io.sifang.e2e.support.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** RabbitMQ as a user's own program sees it. Its queues go when it is closed. */
public final class Broker implements AutoCloseable {
  private final Connection connection;
  private final Channel channel;

  public Broker(String url) throws Exception {
    ConnectionFactory factory = new ConnectionFactory();
    factory.setUri(url);
    connection = factory.newConnection();
    channel = connection.createChannel();
    channel.confirmSelect();
  }

  public record Message(String routingKey, BasicProperties properties, String body) {
    private static Message of(Delivery delivery) {
      return new Message(
          delivery.getEnvelope().getRoutingKey(),
          delivery.getProperties(),
          new String(delivery.getBody(), UTF_8));
    }
  }

  /** What a queue of the test's own has received so far. */
  public record Queue(List<Message> messages) {
    public Message awaitOneThatMentions(String text) {
      return eventually().until(() -> firstThatMentions(text), Optional::isPresent).orElseThrow();
    }

    public Optional<Message> firstThatMentions(String text) {
      return messages.stream().filter(message -> message.body().contains(text)).findFirst();
    }
  }

  public Queue bindQueue(String exchange, String... keys) throws IOException {
    String name = channel.queueDeclare().getQueue();
    for (String key : keys) {
      channel.queueBind(name, exchange, key);
    }
    return consume(name);
  }

  /** For a headers exchange. */
  public Queue bindQueue(String exchange, Map<String, Object> arguments) throws IOException {
    String name = channel.queueDeclare().getQueue();
    channel.queueBind(name, exchange, "", arguments);
    return consume(name);
  }

  private Queue consume(String name) throws IOException {
    List<Message> received = new CopyOnWriteArrayList<>();
    channel.basicConsume(name, true, (tag, it) -> received.add(Message.of(it)), tag -> {});
    return new Queue(received);
  }

  /**
   * Takes every message of a service's queue from now on, and acknowledges none, as a replica that
   * hangs would. What it still holds goes back when the broker is closed.
   */
  public Interception intercept(String queue) throws IOException {
    List<Delivery> held = new CopyOnWriteArrayList<>();
    String tag =
        channel.basicConsume(
            queue, false, Map.of("x-priority", 1), (t, it) -> held.add(it), cancelled -> {});
    return new Interception(channel, tag, held);
  }

  public record Interception(Channel channel, String consumerTag, List<Delivery> held) {
    public void awaitOneThatMentions(String text) {
      eventually().until(() -> held.stream().anyMatch(message -> mentions(message, text)));
    }

    /** Takes no more, and gives back all but the messages that mention the text. */
    public void keepOnly(String text) throws IOException {
      channel.basicCancel(consumerTag);
      for (Delivery message : held) {
        if (!mentions(message, text)) {
          channel.basicReject(message.getEnvelope().getDeliveryTag(), true);
        }
      }
    }

    private static boolean mentions(Delivery message, String text) {
      return Message.of(message).body().contains(text);
    }
  }

  public void purge(String queue) throws IOException {
    channel.queuePurge(queue);
  }

  /** Returns once the broker has confirmed it. */
  public void publish(String exchange, Message message) throws Exception {
    byte[] body = message.body().getBytes(UTF_8);
    channel.basicPublish(exchange, message.routingKey(), message.properties(), body);
    channel.waitForConfirmsOrDie(60_000);
  }

  @Override
  public void close() throws IOException {
    connection.close();
  }
}
