package io.sifang.order.warehouses.registry;

import static io.sifang.order.warehouses.TestWarehouses.WUHAN;
import static io.sifang.order.warehouses.TestWarehouses.drainByForce;
import static io.sifang.order.warehouses.TestWarehouses.giveWuhanTo;
import static io.sifang.order.warehouses.TestWarehouses.listed;
import static io.sifang.order.warehouses.TestWarehouses.patch;
import static io.sifang.order.warehouses.TestWarehouses.post;
import static io.sifang.order.warehouses.TestWarehouses.read;
import static io.sifang.order.warehouses.TestWarehouses.retire;
import static io.sifang.order.warehouses.TestWarehouses.takeOutOfTheZones;
import static io.sifang.testing.RealServers.asOperator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.WarehouseProfile;
import io.sifang.model.message.Activation;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ResyncRequested;
import io.sifang.order.ApiOrder;
import io.sifang.order.Clerk;
import io.sifang.order.TestOrders;
import io.sifang.order.directory.persistence.AccessDigests;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.messaging.resync.persistence.WarehouseSyncStates;
import io.sifang.order.recovery.Recovery;
import io.sifang.order.warehouses.TestWarehouses;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.BrokerTap;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Adding, describing and retiring warehouses while the service runs. */
@QuarkusTest
class WarehouseRegistryTest {
  @Inject TestWarehouses added;
  @Inject WarehouseReports reports;
  @Inject Recovery recovery;
  @Inject Outbox outbox;
  @Inject Codec codec;
  @Inject TestOrders orders;
  @Inject Sql sql;
  @Inject AccessDigests digests;
  @Inject WarehouseSyncStates syncStates;

  @AfterEach
  void retireWhatWasAdded() {
    added.retireAll();
  }

  @Test
  void anAddedWarehouseHasItsPositionAndQueueAndTakesItsZonesOrders() throws IOException {
    String region = added.add("武汉仓");

    JsonPath view = read(region);
    assertThat(view.getString("name")).isEqualTo("武汉仓");
    assertThat(view.getDouble("latitude")).isBetween(30.0, 31.0);
    assertThat(view.getBoolean("neverAnswered")).isTrue();
    try (BrokerTap broker = new BrokerTap()) {
      broker.channel().queueDeclarePassive("sifang.warehouse." + region);
    }
    giveWuhanTo(region).then().statusCode(200);
    assertThat(placeToWuhan().getList("shipments.region")).containsExactly(region);
  }

  @Test
  void aRepeatAddsNothingAndOtherDetailsAreRefused() {
    String region = added.add("武汉仓");

    post(region, "武汉仓", WUHAN).then().statusCode(200).body("version", equalTo(1));
    post(region, "汉口仓", WUHAN).then().statusCode(409).body("code", equalTo("warehouseExists"));
    post("east", "杭州仓", WUHAN).then().statusCode(409);
  }

  @ParameterizedTest
  @CsvSource({
    "fine, 仓, 幸福路8号, /address",
    "fine, 仓, 鼓楼区中山路1号, /address",
    "fine, ' ', 武汉市, /name",
    "db, 仓, 武汉市, /region",
    "orders, 仓, 武汉市, /region",
    "Wu.Han, 仓, 武汉市, /region"
  })
  void badDetailsAreRefusedByName(String region, String name, String address, String field) {
    post(region, name, address).then().statusCode(422).body("errors[0].pointer", equalTo(field));

    assertThat(listed()).doesNotContain(region);
  }

  @Test
  void theSeventeenthIsRefusedUntilOneIsRetired() {
    String last = "";
    for (int count = listed().size(); count < 16; count++) {
      last = added.add("仓 " + count);
    }
    String further = added.newRegion();

    post(further, "仓", WUHAN).then().statusCode(409).body("code", equalTo("tooManyWarehouses"));
    retire(last).then().statusCode(204);
    post(further, "仓", WUHAN).then().statusCode(201);
  }

  @Test
  void aPatchIsAllOrNothingAndANewAddressMovesIt() {
    String region = added.add("武汉仓");

    patch(region, Map.of("paused", true, "address", "幸福路")).then().statusCode(422);
    patch(region, Map.of("name", "")).then().statusCode(422);
    patch(region, Map.of("phone", "ask Li")).then().statusCode(422);
    assertThat(read(region).getBoolean("paused")).isFalse();

    patch(region, Map.of("name", "昆明仓", "address", "昆明市官渡区", "phone", "0871-66668888"))
        .then()
        .statusCode(200)
        .body("name", equalTo("昆明仓"))
        .body("phone", equalTo("0871-66668888"));
    assertThat(read(region).getDouble("latitude")).isBetween(24.5, 25.5);
    asOperator().header("If-Match", "\"1\"").delete("/warehouses/" + region).then().statusCode(412);
  }

  @Test
  void aWarehouseIsToldOfANewSenderAtOnce() throws IOException {
    String region = added.add("武汉仓");
    try (BrokerTap broker = new BrokerTap()) {
      List<Delivery> questions = broker.listen(BrokerNames.REQUESTS, region);

      patch(region, Map.of("phone", "027-88888888")).then().statusCode(200);

      await()
          .untilAsserted(
              () ->
                  assertThat(questionsIn(questions))
                      .map(ComparisonQuestion::profile)
                      .contains(new WarehouseProfile("武汉仓", WUHAN, "027-88888888")));
    }
  }

  @Test
  void retiringNeedsItDrainedAndOutOfTheZonesAndKeepsItsHistory() {
    String region = added.add("武汉仓");
    giveWuhanTo(region);
    JsonPath order = placeToWuhan();

    retire(region).then().statusCode(409).body("detail", containsString("has 1 zone"));
    takeOutOfTheZones(region);
    retire(region).then().statusCode(409).body("detail", containsString("1 unshipped parcel"));
    reports.step(order, new Region(region), ShipmentStatus.SHIPPED);
    retire(region).then().statusCode(204);
    retire(region).then().statusCode(204);

    assertThat(listed()).doesNotContain(region);
    assertThat(read(region).getString("state")).isEqualTo("RETIRED");
    assertThat(ApiOrder.read(order).getList("shipments.region")).containsExactly(region);
    assertThat(new Clerk("operator:ops").page("/console" + ApiOrder.pathOf(order)))
        .contains("is in the zone of 武汉仓");
    giveWuhanTo(region).then().statusCode(422);
    patch(region, Map.of("paused", false)).then().statusCode(409);
  }

  @Test
  void aRetiredRegionComesBackOpenUnderItsNewName() {
    String region = added.add("武汉仓");
    retire(region).then().statusCode(204);

    post(region, "新武汉仓", WUHAN).then().statusCode(201).body("name", equalTo("新武汉仓"));

    giveWuhanTo(region).then().statusCode(200);
    assertThat(placeToWuhan().getList("shipments.region")).containsExactly(region);
  }

  @Test
  void aRetireThatWaitsForTheRoutingLockSeesTheOrderThatWasRoutedMeanwhile() {
    String region = added.add("武汉仓");
    patch("east", Map.of("paused", true));
    try {
      CompletableFuture<Response> retiring = new CompletableFuture<>();
      QuarkusTransaction.requiringNew()
          .run(
              () -> {
                orders.place("racing", WUHAN, new Item("UNCOUNTED", 1));
                new Thread(() -> retiring.complete(retire(region))).start();
                await()
                    .until(
                        () ->
                            !sql.query("SELECT FROM pg_locks WHERE NOT granted", row -> 1)
                                .isEmpty());
              });

      retiring.join().then().statusCode(409).body("code", equalTo("warehouseHasBacklog"));
    } finally {
      patch("east", Map.of("paused", false));
    }
  }

  @Test
  void aMoveToAWarehouseThatIsRetiredMeanwhileGoesElsewhere() {
    String region = added.add("武汉仓");
    JsonPath order = ApiOrder.anOrder().place();
    asOperator()
        .body(Map.of("region", region))
        .post(ApiOrder.pathOf(order) + "/move")
        .then()
        .statusCode(202);
    retire(region).then().statusCode(204);

    reports.step(order, new Region("east"), ShipmentStatus.CANCELLED);

    assertThat(ApiOrder.read(order).getList("shipments.region")).containsExactly("east", "east");
  }

  @Test
  void oneThatHasNeverAnsweredHoldsUpNoComparisonAndCanBeRetiredByForce() {
    String region = added.add("武汉仓");
    String queue = "sifang.warehouse." + region;
    giveWuhanTo(region);
    JsonPath order = placeToWuhan();
    assertThat(outbox.isHeld(queue)).isTrue();
    assertThat(recovery.status().waitingFor()).doesNotContain(new Region(region));

    takeOutOfTheZones(region);
    drainByForce(region);
    retire(region).then().statusCode(204);

    assertThat(ApiOrder.read(order).getList("shipments.region")).containsExactly(region, "east");
    assertThat(outbox.isHeld(queue)).isFalse();
  }

  @Test
  void aWarehouseThatTheRegistryLacksIsListedOnceItIsHeardFrom() throws Exception {
    String region = added.newRegion();
    try (BrokerTap broker = new BrokerTap()) {
      publish(broker, new Heartbeat(new Region(region), 0, Instant.now(), null, false, null));
    }

    await().until(() -> listed().contains(region));
    assertThat(read(region).getString("state")).isEqualTo("UNREGISTERED");
    giveWuhanTo(region).then().statusCode(422);
    post(region, "武汉仓", WUHAN).then().statusCode(201).body("state", equalTo("ACTIVE"));
  }

  @Test
  void noTwoWarehousesHaveOneName() {
    String first = added.add("武汉仓");
    String second = added.add("昆明仓");

    post(added.newRegion(), "武汉仓", WUHAN)
        .then()
        .statusCode(409)
        .body("code", equalTo("warehouseNameIsTaken"));
    patch(second, Map.of("name", "武汉仓")).then().statusCode(409);
    retire(first).then().statusCode(204);
    patch(second, Map.of("name", "武汉仓")).then().statusCode(200);
  }

  @Test
  void theOthersAreToldAtOnceEachTimeThatAWarehouseIsAdded() throws IOException {
    String witness = added.add("证人仓");
    String region = added.add("武汉仓");
    patch(region, Map.of("name", "武昌仓")).then().statusCode(200);
    retire(region).then().statusCode(204);
    try (BrokerTap broker = new BrokerTap()) {
      List<Delivery> sent = broker.listen(BrokerNames.REQUESTS, witness);

      post(region, "武汉仓", WUHAN).then().statusCode(201);

      await()
          .untilAsserted(
              () ->
                  assertThat(questionsIn(sent))
                      .flatMap(ComparisonQuestion::activations)
                      .contains(new Activation(new Region(region), 2)));
    }
  }

  @Test
  void aRetiredOneIsToldOfAnErasureAndARevocationOnceItsServiceIsHeard() throws Exception {
    String region = added.add("武汉仓");
    giveWuhanTo(region);
    JsonPath order = placeToWuhan();
    takeOutOfTheZones(region);
    reports.step(order, new Region(region), ShipmentStatus.SHIPPED);
    String key =
        asOperator().body(Map.of("role", "warehouse", "name", region)).post("/keys").path("id");
    retire(region).then().statusCode(204);
    digests.record(new Region(region), new AccessDigests.Reported("an older list", List.of()));
    asOperator().delete("/keys/" + key).then().statusCode(204);
    String erasure =
        asOperator().body(Map.of("orderId", order.getString("id"))).post("/erasures").path("id");
    await()
        .untilAsserted(
            () ->
                asOperator()
                    .get("/erasures/" + erasure)
                    .then()
                    .body("retiredWarehouses", equalTo(List.of(region))));
    asOperator().get("/warehouses/" + region).then().body("mustErase", equalTo(true));
    asOperator().get("/erasures/" + erasure).then().body("state", equalTo("ERASING"));

    try (BrokerTap broker = new BrokerTap()) {
      List<Delivery> sent = broker.listen(BrokerNames.REQUESTS, region);
      publish(
          broker,
          new Heartbeat(
              new Region(region), 0, Instant.now(), new Mark(UUID.randomUUID(), 0), true, null));

      await()
          .untilAsserted(
              () ->
                  assertThat(questionsIn(sent))
                      .anySatisfy(
                          question -> {
                            assertThat(question.erasure().orders())
                                .map(ErasedOrder::id)
                                .containsExactly(order.getUUID("id"));
                            assertThat(question.access().list().revoked())
                                .contains(UUID.fromString(key));
                          }));
    }
    assertThat(recovery.status().waitingFor()).doesNotContain(new Region(region));
  }

  @Test
  void aRetiredOneThatRunsAndOwesAnAnswerIsListedAndAskedForWhatWasLost() throws Exception {
    String region = added.add("武汉仓");
    giveWuhanTo(region);
    JsonPath order = placeToWuhan();
    takeOutOfTheZones(region);
    drainByForce(region);
    retire(region).then().statusCode(204);
    assertThat(listed()).doesNotContain(region);

    try (BrokerTap broker = new BrokerTap()) {
      publish(broker, new Heartbeat(new Region(region), 1, Instant.now(), null, false, null));

      await().until(() -> listed().contains(region));
      await().until(() -> syncStates.check(new Region(region)).owesAnswer());
    } finally {
      reports.step(order, new Region(region), ShipmentStatus.CANCELLED);
    }
    assertThat(listed()).doesNotContain(region);
  }

  private List<ComparisonQuestion> questionsIn(List<Delivery> sent) {
    return sent.stream()
        .filter(message -> new String(message.getBody(), UTF_8).contains(ResyncRequested.TYPE))
        .map(message -> codec.decode(message.getBody(), ResyncRequested.class).comparison())
        .filter(Objects::nonNull)
        .toList();
  }

  private void publish(BrokerTap broker, Heartbeat heartbeat) throws Exception {
    Envelope sent = codec.encode(heartbeat);
    broker.publish(sent.exchange(), sent.routingKey(), new String(sent.body(), UTF_8));
  }

  private static JsonPath placeToWuhan() {
    return ApiOrder.anOrder().to(WUHAN).place();
  }
}
