package io.sifang.order.stock.live;

import static io.sifang.order.ApiOrder.unique;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.WEST;
import static io.sifang.testing.RealServers.asOperator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Delivery;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.StockLevel;
import io.sifang.model.message.StockCheckRequested;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class LiveCheckTest {
  private final String sku = unique("TEA");

  @Inject WarehouseReports warehouses;
  @Inject Codec codec;

  private BrokerTap broker;

  @BeforeEach
  void countAndConnect() {
    warehouses.count(EAST, sku, 10, 0);
    warehouses.count(WEST, sku, 5, 0);
    broker = new BrokerTap();
  }

  @AfterEach
  void disconnect() {
    broker.close();
  }

  @Test
  void aSilentWarehouseIsGivenAsLastKnownAndItsLateReplyIsDropped() throws Exception {
    List<Delivery> unanswered = new CopyOnWriteArrayList<>();
    onQuestion(EAST, question -> reply(question, 7));
    onQuestion(WEST, unanswered::add);

    assertThat(check()).contains(tuple("east", 7, true), tuple("west", 5, false));

    assertThat(unanswered)
        .singleElement()
        .extracting(question -> question.getProperties().getExpiration())
        .isEqualTo("1000");
    reply(unanswered.get(0), 99);
    assertThat(check()).contains(tuple("east", 7, true), tuple("west", 5, false));
    await().until(() -> broker.channel().messageCount("sifang.warehouse.north.stock") == 0);
  }

  /** None replies until both have been asked, and then the second replies first. */
  @Test
  void allAreAskedAtOnceAndRepliesAreMatchedByTheirIds() throws Exception {
    List<Delivery> asked = new CopyOnWriteArrayList<>();
    for (Region warehouse : List.of(EAST, WEST)) {
      onQuestion(
          warehouse,
          question -> {
            asked.add(0, question);
            if (asked.size() == 2) {
              for (Delivery each : asked) {
                reply(each, requestIn(each).warehouse().equals(EAST) ? 1 : 2);
              }
            }
          });
    }

    assertThat(check()).contains(tuple("east", 1, true), tuple("west", 2, true));
  }

  private interface Responder {
    void take(Delivery question) throws IOException;
  }

  private void onQuestion(Region warehouse, Responder responder) throws IOException {
    broker
        .channel()
        .basicConsume(
            BrokerNames.stockCheckQueueOf(warehouse),
            true,
            (tag, question) -> {
              if (question.getProperties().getReplyTo() != null
                  && requestIn(question).sku().equals(sku)) {
                responder.take(question);
              }
            },
            tag -> {});
  }

  private StockCheckRequested requestIn(Delivery question) {
    return codec.decode(question.getBody(), StockCheckRequested.class);
  }

  private void reply(Delivery question, long onHand) throws IOException {
    broker
        .channel()
        .basicPublish(
            BrokerNames.DEFAULT_EXCHANGE,
            question.getProperties().getReplyTo(),
            new AMQP.BasicProperties.Builder()
                .correlationId(question.getProperties().getCorrelationId())
                .build(),
            codec.encode(requestIn(question).answer(new StockLevel(sku, onHand, 0))).body());
  }

  private List<Tuple> check() {
    return asOperator()
        .get("/stock/" + sku + "?live=true")
        .jsonPath()
        .<Map<String, Object>>getList("warehouses")
        .stream()
        .map(
            warehouse ->
                tuple(warehouse.get("region"), warehouse.get("onHand"), warehouse.get("live")))
        .toList();
  }
}
