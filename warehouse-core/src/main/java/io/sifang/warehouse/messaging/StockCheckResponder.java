package io.sifang.warehouse.messaging;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.model.BrokerNames;
import io.sifang.model.message.AccessRevoked;
import io.sifang.model.message.CloudEvent;
import io.sifang.model.message.Message;
import io.sifang.model.message.StockCheckAnswered;
import io.sifang.model.message.StockCheckRequested;
import io.sifang.support.messaging.broker.Broker;
import io.sifang.support.messaging.broker.BrokerConnection;
import io.sifang.support.messaging.broker.BrokerRefusal;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Unprocessable;
import io.sifang.support.work.ThrottledFailureLog;
import io.sifang.support.work.Worker;
import io.sifang.warehouse.access.AccessCopy;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.identity.ThisWarehouse;
import io.sifang.warehouse.inventory.Stock;
import io.sifang.warehouse.inventory.persistence.StockTable;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;

/**
 * Answers stock checks by RabbitMQ's direct reply-to. It has a connection and a queue of its own,
 * and takes no lock, so a backlog of orders does not delay it. The service is ready without it.
 * Revocations come by the same queue, for the same reason.
 */
@Singleton
class StockCheckResponder {
  /** Few, so that the rest stay in the queue, where they expire. */
  private static final int PREFETCH = 8;

  private static final Duration PAUSE = Duration.ofMillis(500);
  private static final Duration PAUSE_AFTER_REFUSAL = Duration.ofSeconds(10);

  private final Broker broker;
  private final Codec codec;
  private final ThisWarehouse warehouse;
  private final StockTable stock;
  private final Desk desk;
  private final AccessCopy access;
  private final Worker worker = new Worker("stock checks", this::answerUntilFault);
  private final ThrottledFailureLog failureLog = new ThrottledFailureLog("Answering stock checks");

  StockCheckResponder(
      Broker broker,
      Codec codec,
      ThisWarehouse warehouse,
      StockTable stock,
      Desk desk,
      AccessCopy access) {
    this.broker = broker;
    this.codec = codec;
    this.warehouse = warehouse;
    this.stock = stock;
    this.desk = desk;
    this.access = access;
  }

  void start(@Observes StartupEvent event) {
    worker.start();
  }

  void stop(@Observes ShutdownEvent event) {
    worker.close();
  }

  /** Returns when the connection is lost or the queue deleted, to be called again. */
  private void answerUntilFault() throws InterruptedException {
    CountDownLatch ended = new CountDownLatch(1);
    try (BrokerConnection connection = broker.open("stock checks")) {
      Channel channel = connection.channel();
      channel.basicQos(PREFETCH);
      channel.basicConsume(
          BrokerNames.stockCheckQueueOf(warehouse.region()),
          (tag, question) -> take(question, channel),
          tag -> ended.countDown(),
          (tag, cause) -> ended.countDown());
      failureLog.succeeded();
      ended.await();
    } catch (IOException | TimeoutException failure) {
      failureLog.failed(failure);
      Thread.sleep(
          (BrokerRefusal.in(failure).isPresent() ? PAUSE_AFTER_REFUSAL : PAUSE).toMillis());
    }
  }

  /**
   * A message that fails is dropped. The asker then goes by the counts that it last heard, and a
   * revocation comes again with the comparison.
   */
  private void take(Delivery delivery, Channel channel) throws IOException {
    try {
      Message message = codec.decode(delivery.getBody(), Message.class);
      if (isFromOrderService(delivery, message)) {
        if (message instanceof AccessRevoked notice) {
          access.revoke(notice.revoked());
        } else if (message instanceof StockCheckRequested question) {
          answer(question, delivery.getProperties(), channel);
        }
      }
    } catch (Unprocessable unreadable) {
      Log.debugf("Passed over a stock check. %s", unreadable.reason());
    } catch (RuntimeException failure) {
      failureLog.failed(failure);
    }
    channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
  }

  /** Another warehouse can reach this queue too, by the default exchange. */
  private boolean isFromOrderService(Delivery delivery, Message message) {
    return delivery.getEnvelope().getExchange().equals(BrokerNames.REQUESTS)
        && message.routingKey().equals(BrokerNames.stockCheckKeyOf(warehouse.region()));
  }

  private void answer(StockCheckRequested question, AMQP.BasicProperties asked, Channel channel)
      throws IOException {
    // Any other reply_to would have this warehouse publish into a queue of the sender's choice.
    boolean isDirect =
        String.valueOf(asked.getReplyTo()).startsWith(BrokerNames.DIRECT_REPLY_TO + ".");
    // Until both sides have compared, the counts here may be those of a backup.
    if (isDirect && !desk.status().awaitsOrderService()) {
      reply(
          question.answer(stock.find(question.sku()).map(Stock::level).orElse(null)),
          asked,
          channel);
      failureLog.succeeded();
    }
  }

  private void reply(StockCheckAnswered answer, AMQP.BasicProperties asked, Channel channel)
      throws IOException {
    channel.basicPublish(
        answer.exchange(),
        asked.getReplyTo(),
        new AMQP.BasicProperties.Builder()
            .contentType(CloudEvent.MEDIA_TYPE)
            .correlationId(asked.getCorrelationId())
            .build(),
        codec.encode(answer).body());
  }
}
