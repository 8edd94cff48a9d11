package io.sifang.order.messaging;

import static io.sifang.model.BrokerNames.EVENTS;
import static io.sifang.model.BrokerNames.REPORTS;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.TestOrders;
import io.sifang.order.orders.OrderView;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ReportInboxTest {
  private static final Region EAST = new Region("east");
  private static final String WORDS = "文三路90号 无人签收";

  @Inject TestOrders orders;
  @Inject Codec codec;

  private BrokerTap broker;
  private OrderView order;

  @BeforeEach
  void placeAnOrder() {
    broker = new BrokerTap();
    order =
        QuarkusTransaction.requiringNew()
            .call(() -> orders.place("tea", "浙江省杭州市西湖区文三路90号", new Item("REPORTED", 1)));
  }

  @AfterEach
  void disconnect() {
    broker.close();
  }

  @Test
  void aPackersWordsReachTheHistoryAndSubscribersGetACode() throws Exception {
    List<Delivery> subscribed = broker.listen(EVENTS, "shipment.east.rejected");

    publish(REPORTS, "east", event(EAST, ShipmentStatus.REJECTED, new Rejection(WORDS, List.of())));

    await().until(() -> !subscribed.isEmpty());
    assertThat(subscribed.get(0).getBody()).asString(UTF_8).doesNotContain("文三路", "无人");
    assertThat(codec.decode(subscribed.get(0).getBody(), ShipmentChanged.class).rejection().code())
        .isEqualTo(Rejection.Code.REJECTED_BY_STAFF);
    assertThat(subscribed.get(0).getProperties().getHeaders().get("shop")).hasToString("tea");
    assertThat(asOperator().get("/orders/" + order.id() + "/history").asString()).contains(WORDS);
  }

  @ParameterizedTest
  @CsvSource({"sifang.events, shipment.north.accepted", "sifang.reports, north"})
  void anEventThatNamesAnotherRegionThanItsKeyIsParkedAndChangesNothing(String exchange, String key)
      throws Exception {
    publish(exchange, key, event(EAST, ShipmentStatus.ACCEPTED, null));

    Map<String, Object> parked = await().until(this::parkedEntry, entry -> entry != null);
    assertThat(parked.get("cause")).asString().contains("names another region");
    assertThat(asOperator().get("/orders/" + order.id()).<String>path("status"))
        .isEqualTo("ROUTED");
    asOperator().delete("/parked/" + parked.get("id")).then().statusCode(204);
  }

  @Test
  void aWarehouseCannotHaveItsEventPublishedUnderARegionThatItDoesNotServe() throws Exception {
    List<Delivery> subscribed = broker.listen(EVENTS, "shipment.*.accepted");

    publish(REPORTS, "east", event(new Region("north"), ShipmentStatus.ACCEPTED, null));

    await().until(() -> !subscribed.isEmpty());
    assertThat(subscribed.get(0).getEnvelope().getRoutingKey()).isEqualTo("shipment.east.accepted");
  }

  /** With CC, a message reaches this queue under any key that the sender likes. */
  @Test
  void anEventByTheDefaultExchangeIsParkedWhateverItsKeyAndCannotBeReplayed() throws Exception {
    broker
        .channel()
        .basicPublish(
            BrokerNames.DEFAULT_EXCHANGE,
            "shipment.east.accepted",
            new AMQP.BasicProperties.Builder()
                .headers(Map.of("CC", List.of(BrokerNames.ORDER_SERVICE_QUEUE)))
                .build(),
            codec.encode(event(EAST, ShipmentStatus.ACCEPTED, null)).body());

    Map<String, Object> parked = await().until(this::parkedEntry, entry -> entry != null);
    assertThat(parked.get("cause")).asString().contains("default exchange");
    assertThat(parked.get("orderId")).isNull();
    assertThat(asOperator().get("/orders/" + order.id()).<String>path("status"))
        .isEqualTo("ROUTED");
    asOperator().post("/parked/" + parked.get("id") + "/replay").then().statusCode(409);
    asOperator().delete("/parked/" + parked.get("id")).then().statusCode(204);
  }

  private Map<String, Object> parkedEntry() {
    return asOperator()
        .get("/parked")
        .path("items.find { it.body.contains('" + order.id() + "') }");
  }

  private ShipmentChanged event(Region region, ShipmentStatus status, Rejection rejection) {
    return plainEvent(
        order.shipments().get(0).id(),
        order.id(),
        order.shop(),
        region,
        EAST,
        status,
        1,
        1,
        null,
        null,
        rejection,
        List.of());
  }

  private void publish(String exchange, String key, ShipmentChanged event) throws Exception {
    broker.publish(exchange, key, new String(codec.encode(event).body(), UTF_8));
  }
}
