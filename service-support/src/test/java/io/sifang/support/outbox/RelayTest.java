package io.sifang.support.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.message.CloudEvent;
import io.sifang.support.broker.Envelope;
import io.sifang.support.database.Sql;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionalException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class RelayTest {
  @Inject Outbox outbox;
  @Inject Sql sql;

  private final String exchange = "relay-test-" + UUID.randomUUID();
  private BrokerTap broker;
  private List<Delivery> received;

  @BeforeEach
  void listen() throws IOException {
    broker = new BrokerTap();
    broker.channel().exchangeDeclare(exchange, "topic");
    received = broker.listen(exchange, "open");
  }

  @AfterEach
  void theOutboxEndsEmpty() {
    await().until(() -> outbox.oldest().isEmpty());
    broker.close();
  }

  @Test
  void aCommittedMessageIsPublishedAsItWasWrittenAndPersistent() {
    Envelope message = new Envelope(exchange, "open", Map.of("shop", "茶"), "龙井".getBytes(UTF_8));

    QuarkusTransaction.requiringNew().run(() -> outbox.forward(List.of(message)));

    awaitReceived(List.of("龙井"));
    assertThat(received.get(0).getProperties().getDeliveryMode()).isEqualTo(2);
    assertThat(received.get(0).getProperties().getContentType()).isEqualTo(CloudEvent.MEDIA_TYPE);
    assertThat(received.get(0).getProperties().getHeaders().get("shop")).hasToString("茶");
  }

  @Test
  void aMessageOfATransactionThatRollsBackIsNeverPublished() {
    QuarkusTransaction.begin();
    outbox.forward(List.of(message("open", "undone")));
    QuarkusTransaction.rollback();

    send("open", List.of("kept"));

    awaitReceived(List.of("kept"));
  }

  @Test
  void nothingCanBeSentOutsideATransaction() {
    assertThatThrownBy(() -> outbox.forward(List.of(message("open", "loose"))))
        .isInstanceOf(TransactionalException.class);
  }

  @Test
  void aBacklogOfSeveralBatchesGoesOnceAndInOrder() {
    List<String> bodies = IntStream.range(0, 2_500).mapToObj(String::valueOf).toList();

    send("open", bodies);

    awaitReceived(bodies);
  }

  @Test
  void aRowThatAnotherReplicaLeftIsFoundWithoutAWakeUp() {
    sql.update(
        "INSERT INTO outbox (created_at, exchange, routing_key, body) VALUES (now(), ?, 'open', ?)",
        exchange,
        "left".getBytes(UTF_8));

    awaitReceived(List.of("left"));
  }

  @Test
  void aMessageThatTheBrokerRefusesHoldsUpNoOtherAndGoesOnceThereIsRoom() throws IOException {
    Map<String, Object> full = Map.of("x-max-length", 0, "x-overflow", "reject-publish");
    String queue = broker.channel().queueDeclare("", false, true, true, full).getQueue();
    broker.channel().queueBind(queue, exchange, "full");

    send("full", List.of("refused"));
    send("open", List.of("next"));

    awaitReceived(List.of("next"));
    await().until(() -> outbox.oldestUntried().isEmpty());
    assertThat(outbox.oldest()).isPresent();
    List<Delivery> later = broker.listen(exchange, "full");
    broker.channel().queueDelete(queue);
    await().until(() -> !later.isEmpty());
  }

  private void send(String key, List<String> bodies) {
    QuarkusTransaction.requiringNew()
        .run(() -> outbox.forward(bodies.stream().map(body -> message(key, body)).toList()));
  }

  private Envelope message(String key, String body) {
    return new Envelope(exchange, key, Map.of(), body.getBytes(UTF_8));
  }

  private void awaitReceived(List<String> bodies) {
    await().until(() -> received.size() >= bodies.size());
    assertThat(received).map(delivery -> new String(delivery.getBody(), UTF_8)).isEqualTo(bodies);
  }
}
