package io.sifang.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** A test's own connection to the broker of the service under test. Its queues go on closing. */
public final class BrokerTap implements AutoCloseable {
  private final Channel channel;

  public BrokerTap() {
    Config config = ConfigProvider.getConfig();
    ConnectionFactory factory = new ConnectionFactory();
    factory.setHost(config.getValue("rabbitmq-host", String.class));
    factory.setPort(config.getValue("rabbitmq-port", Integer.class));
    factory.setUsername(config.getValue("rabbitmq-username", String.class));
    factory.setPassword(config.getValue("rabbitmq-password", String.class));
    factory.setAutomaticRecoveryEnabled(false);
    try {
      channel = factory.newConnection().createChannel();
      channel.confirmSelect();
    } catch (IOException | TimeoutException e) {
      throw new IllegalStateException("The test cannot reach the broker", e);
    }
  }

  public Channel channel() {
    return channel;
  }

  /** Binds a new queue. The list grows as messages arrive. */
  public List<Delivery> listen(String exchange, String key) throws IOException {
    return listen(Map.of(exchange, key));
  }

  /** The same, with one queue for several exchanges. */
  public List<Delivery> listen(Map<String, String> keyByExchange) throws IOException {
    String queue = channel.queueDeclare().getQueue();
    for (Map.Entry<String, String> binding : keyByExchange.entrySet()) {
      channel.queueBind(queue, binding.getKey(), binding.getValue());
    }
    List<Delivery> received = new CopyOnWriteArrayList<>();
    channel.basicConsume(queue, true, (tag, delivery) -> received.add(delivery), tag -> {});
    return received;
  }

  /** Returns once the broker has all of them. */
  public void publish(String exchange, String key, String... bodies)
      throws IOException, InterruptedException {
    for (String body : bodies) {
      channel.basicPublish(exchange, key, MessageProperties.PERSISTENT_BASIC, body.getBytes(UTF_8));
    }
    channel.waitForConfirmsOrDie();
  }

  @Override
  public void close() {
    channel.getConnection().abort();
  }
}
