package io.sifang.e2e;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.BEIJING;
import static io.sifang.e2e.support.Order.CHENGDU;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static io.sifang.e2e.support.Order.SHENZHEN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.rabbitmq.client.MessageProperties;
import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.stack.programs.Program;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MessagingIT extends OnTheSharedStack {
  private static final String ORDERS = "sifang.orders";

  private Broker broker;

  @BeforeEach
  void connect() throws Exception {
    broker = sifang.broker();
  }

  @AfterEach
  void disconnect() throws IOException {
    broker.close();
  }

  @Test
  void aSecondQueueOnAKeyGetsACopyOfThatKeysRequestsOnly() throws IOException {
    Broker.Queue audit = broker.bindQueue(ORDERS, "south");
    String elsewhere = sifang.shop().place(Order.to(BEIJING));
    sifang.shop().awaitAccepted(elsewhere);

    String id = sifang.shop().place(Order.to(SHENZHEN));

    Broker.Message copy = audit.awaitOneThatMentions(id);
    JsonNode event = Json.parse(copy.body());
    assertThat(event.path("specversion").asText()).isEqualTo("1.0");
    assertThat(event.path("type").asText()).isEqualTo("io.sifang.shipment.requested");
    assertThat(copy.properties().getDeliveryMode()).as("persistent").isEqualTo(2);
    assertThat(audit.firstThatMentions(elsewhere)).isEmpty();
    sifang.shop().awaitAccepted(id);
    assertThat(sifang.warehouse("south").shipmentsOf(id)).hasSize(1);
  }

  @Test
  void aRedeliveredMessageMakesNoSecondShipment() throws Exception {
    Broker.Queue audit = broker.bindQueue(ORDERS, "west");
    String id = sifang.shop().place(Order.to(CHENGDU));
    Broker.Message request = audit.awaitOneThatMentions(id);
    JsonNode accepted = sifang.shop().awaitAccepted(id).json();

    for (int i = 0; i < 3; i++) {
      broker.publish(ORDERS, request);
    }
    // This one queues behind the repeats, so once it is through they have been dealt with.
    sifang.shop().awaitAccepted(sifang.shop().place(Order.to(CHENGDU)));

    assertThat(sifang.warehouse("west").shipmentsOf(id)).hasSize(1);
    assertThat(sifang.shop().order(id).json()).isEqualTo(accepted);
    assertThat(sifang.operator().all("/parked")).noneMatch(it -> it.toString().contains(id));
  }

  @Test
  void theEventBackIsOpenToSubscribersAndHasNoPersonalData() throws IOException {
    Broker.Queue events = broker.bindQueue("sifang.events", "shipment.*.accepted");

    Broker.Message event = events.awaitOneThatMentions(sifang.shop().place(Order.to(HANGZHOU)));

    assertThat(event.routingKey()).isEqualTo("shipment.east.accepted");
    assertThat(event.body()).doesNotContain("张三", "13800000000", "文三路");
  }

  @Test
  void aStoppedWarehouseGetsItsOrdersOnReturnAndHoldsUpNoOther() {
    Program south = sifang.stack().program("warehouse-south");
    List<String> ids;
    south.stop();
    try {
      ids = Stream.generate(() -> sifang.shop().place(Order.to(SHENZHEN))).limit(20).toList();
      sifang.shop().awaitAccepted(sifang.shop().place(Order.to(HANGZHOU)));
      assertThat(ids)
          .extracting(id -> sifang.shop().order(id).text("/status"))
          .containsOnly("ROUTED");
    } finally {
      south.start().awaitReady();
    }

    for (String id : ids) {
      sifang.shop().awaitAccepted(id);
      assertThat(sifang.warehouse("south").shipmentsOf(id)).hasSize(1);
    }
  }

  @Test
  void aKeyWithNoQueueEndsUpParked() throws Exception {
    String mark = publishNonsense("atlantis");

    JsonNode parked = awaitParked(mark);

    assertThat(parked.path("exchange").asText()).isEqualTo(ORDERS);
    assertThat(parked.path("routingKey").asText()).isEqualTo("atlantis");
    assertThat(parked.path("cause").asText()).isNotBlank();
  }

  @Test
  void aMessageThatMakesNoSenseIsParkedAndHoldsUpNoOrder() throws Exception {
    String mark = publishNonsense("east");

    sifang.shop().awaitAccepted(sifang.shop().place(Order.to(HANGZHOU)));

    assertThat(awaitParked(mark).path("cause").asText()).contains("JSON");
  }

  private String publishNonsense(String key) throws Exception {
    String mark = "nonsense " + UUID.randomUUID();
    broker.publish(ORDERS, new Broker.Message(key, MessageProperties.PERSISTENT_BASIC, mark));
    return mark;
  }

  private static JsonNode awaitParked(String mark) {
    return eventually()
        .until(
            () ->
                sifang.operator().all("/parked").stream()
                    .filter(parked -> parked.path("body").asText().contains(mark))
                    .toList(),
            found -> found.size() == 1)
        .get(0);
  }
}
