package io.sifang.warehouse.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.StockLevel;
import io.sifang.model.message.AccessRevoked;
import io.sifang.model.message.StockCheckAnswered;
import io.sifang.model.message.StockCheckRequested;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.security.persistence.Revocations;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import io.sifang.warehouse.persistence.EventCounter;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class StockCheckResponderTest extends InTheWarehouse {
  private static final String QUEUE = BrokerNames.stockCheckQueueOf(EAST);

  @Inject Codec codec;
  @Inject EventCounter counter;
  @Inject Revocations revocations;

  private final BlockingQueue<Delivery> replies = new LinkedBlockingQueue<>();
  private BrokerTap asker;

  @BeforeEach
  void playTheOrderService() throws IOException {
    asker = new BrokerTap();
    asker.channel().queueDeclare(QUEUE, true, false, false, Map.of());
    asker.channel().queueBind(QUEUE, BrokerNames.REQUESTS, BrokerNames.stockCheckKeyOf(EAST));
    asker
        .channel()
        .basicConsume(
            BrokerNames.DIRECT_REPLY_TO, true, (tag, reply) -> replies.add(reply), tag -> {});
  }

  @AfterEach
  void disconnect() {
    asker.close();
  }

  @Test
  void repliesWithTheCountWhileAWriterHoldsTheLock() {
    count(tea, 5);
    receive(request(new Item(tea, 2)));

    StockLevel level =
        QuarkusTransaction.requiringNew()
            .call(
                () -> {
                  counter.lock();
                  return answerAbout(tea).stock();
                });

    assertThat(level).isEqualTo(new StockLevel(tea, 5, 2));
  }

  @Test
  void saysThatItDoesNotCountASku() throws Exception {
    assertThat(answerAbout(cup).stock()).isNull();
  }

  @Test
  void passesOverWhatIsNoQuestionOfTheOrderService() throws Exception {
    String otherQueue = asker.channel().queueDeclare().getQueue();
    Envelope question = codec.encode(new StockCheckRequested(EAST, UUID.randomUUID(), tea));
    send(question.to(BrokerNames.DEFAULT_EXCHANGE, QUEUE), BrokerNames.DIRECT_REPLY_TO, "stray");
    send(question, otherQueue, "elsewhere");
    asker.publish(question.exchange(), question.routingKey(), "not JSON");

    assertThat(answerAbout(cup).sku()).isEqualTo(cup);
    assertThat(asker.channel().messageCount(otherQueue)).isZero();
  }

  @Test
  void takesTheOrderServicesRevocationWhileAWriterHoldsTheLock() {
    UUID key = UUID.randomUUID();
    UUID stray = UUID.randomUUID();
    Envelope notice = codec.encode(new AccessRevoked(EAST, List.of(key)));
    Envelope strayNotice = codec.encode(new AccessRevoked(EAST, List.of(stray)));

    List<UUID> revoked =
        QuarkusTransaction.requiringNew()
            .call(
                () -> {
                  counter.lock();
                  send(strayNotice.to(BrokerNames.DEFAULT_EXCHANGE, QUEUE), "", "");
                  send(notice, "", "");
                  return await().until(revocations::all, all -> all.contains(key));
                });

    assertThat(revoked).doesNotContain(stray);
  }

  /** The next reply must be the one to this question. */
  private StockCheckAnswered answerAbout(String sku) throws Exception {
    UUID id = UUID.randomUUID();
    send(
        codec.encode(new StockCheckRequested(EAST, id, sku)),
        BrokerNames.DIRECT_REPLY_TO,
        id.toString());
    Delivery reply = await().until(replies::poll, Objects::nonNull);
    assertThat(reply.getProperties().getCorrelationId()).isEqualTo(id.toString());
    return codec.decode(reply.getBody(), StockCheckAnswered.class);
  }

  private void send(Envelope message, String replyTo, String correlationId) throws IOException {
    asker
        .channel()
        .basicPublish(
            message.exchange(),
            message.routingKey(),
            new AMQP.BasicProperties.Builder()
                .replyTo(replyTo)
                .correlationId(correlationId)
                .build(),
            message.body());
  }
}
