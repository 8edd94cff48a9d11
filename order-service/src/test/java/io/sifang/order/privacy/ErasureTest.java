package io.sifang.order.privacy;

import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.order.ApiOrder.unique;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.ReturnedItem;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureReport;
import io.sifang.model.message.Request;
import io.sifang.model.message.ReturnBooked;
import io.sifang.model.message.ReturnRequested;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.Clerk;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.messaging.parked.MessageParker;
import io.sifang.order.messaging.parked.ParkedMessages;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.stack.servers.Database;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.messaging.inbox.Parking;
import io.sifang.support.persistence.Sql;
import io.sifang.support.text.Phrase;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ErasureTest {
  private static final AtomicLong PHONES = new AtomicLong(15_970_000_000L);

  /** In the name, the street, the notes and every reason of this test's order. */
  private final String secret = "密" + UUID.randomUUID().toString().replace("-", "");

  private final String phone = String.valueOf(PHONES.incrementAndGet());

  @Inject WarehouseReports warehouses;
  @Inject WarehouseErasures comparison;
  @Inject MessageParker parker;
  @Inject ParkedMessages parked;
  @Inject Orders orders;
  @Inject Codec codec;
  @Inject Sql sql;

  @Test
  void anOpenOrderIsErasedOnceItClosesAndItsWarehouseHasConfirmed() {
    Map<String, Object> request = request(phone, HANGZHOU + secret);
    JsonPath order = place(request);
    String erasure = erase(Map.of("phone", "+86 " + phone));

    assertThat(progress(erasure).getString("state")).isEqualTo("WAITING");
    assertThat(progress(erasure).getList("openOrders")).containsExactly(order.getString("id"));
    assertThat(tablesWith(secret)).contains("orders");

    warehouses.step(order, EAST, ShipmentStatus.SHIPPED);
    await().until(() -> progress(erasure).getList("waitingFor").equals(List.of("east")));
    assertThat(progress(erasure).getString("state")).isEqualTo("ERASING");
    assertThat(comparison.requestTo(EAST).orders())
        .contains(new ErasedOrder(order.getUUID("id"), Address.of("浙江省杭州市西湖区")));
    reports(EAST, order, false);

    awaitGone(erasure);
    assertThat(read(order).getString("place.divisionCode")).isEqualTo("330106");
    assertThat(read(order).getString("items[0].sku")).isEqualTo("CUP");
    assertThat(asShop("tea").get(pathOf(order) + "/history").jsonPath().getString("items[-1].by"))
        .isEqualTo("operator:ops");
    assertThat(
            asShop("tea")
                .body(request)
                .post("/orders")
                .then()
                .statusCode(200)
                .extract()
                .<String>path("id"))
        .isEqualTo(order.getString("id"));
    request.put("recipient", Map.of("name", "Somebody else", "phone", "13900000000"));
    request.put("address", Map.of("text", HANGZHOU));
    request.put("buyerNote", "Another order");
    asShop("tea").body(request).post("/orders").then().statusCode(409);
    assertThat(new Clerk("shop:tea").page("/console" + pathOf(order))).contains("erased");
  }

  @Test
  void theCarriersWordsGoAlsoFromNewsThatComesLaterOrIsParked() {
    JsonPath order = place(request(phone, HANGZHOU));
    warehouses.send(newsOf(order, 1, Journey.Incident.STALLED));
    String parkedNews = new String(codec.encode(newsOf(order, 2, null)).body(), UTF_8);
    park(parkedNews);
    assertThat(tablesWith(secret)).contains("shipments", "parked");

    String erasure = erase(Map.of("phone", phone));
    await().until(() -> progress(erasure).getList("waitingFor").equals(List.of("east")));
    reports(EAST, order, false);
    awaitGone(erasure);
    warehouses.send(newsOf(order, 3, null));
    park(parkedNews);

    assertThat(tablesWith(secret)).isEmpty();
    assertThat(read(order).getString("shipments[0].journey.stage")).isEqualTo("IN_TRANSIT");
    assertThat(read(order).getString("attention")).isNull();
    assertThat(new Clerk("shop:tea").page("/console" + pathOf(order))).contains("In transit");
  }

  @Test
  void aParkedReturnLosesItsReferenceAndCanStillBeReplayed() {
    JsonPath order = place(request(phone, HANGZHOU));
    warehouses.step(order, EAST, ShipmentStatus.SHIPPED);
    warehouses.park(new ReturnBooked(returnOf(order), warehouses.nextNumber()));

    String erasure = erase(Map.of("phone", phone));
    await().until(() -> progress(erasure).getList("waitingFor").equals(List.of("east")));
    reports(EAST, order, false);
    awaitGone(erasure);
    warehouses.park(new ReturnRequested(returnOf(order), true));

    assertThat(tablesWith(secret)).isEmpty();
    String parcel = order.getString("shipments[0].id");
    List<UUID> kept = parked.idsWhere(body -> new String(body, UTF_8).contains(parcel));
    assertThat(kept).hasSize(2);
    asOperator().post("/parked/" + kept.get(0) + "/replay").then().statusCode(202);
    await()
        .until(() -> asShop("tea").get(pathOf(order) + "/history").asString().contains("RETURNED"));
    parked.discardAll(kept, "test");
  }

  private ParcelReturn returnOf(JsonPath order) {
    return new ParcelReturn(
        UUID.randomUUID(),
        order.getUUID("shipments[0].id"),
        EAST,
        secret,
        List.of(new ReturnedItem("CUP", 1, true)),
        "warehouse:east",
        Instant.EPOCH);
  }

  private ShipmentChanged newsOf(JsonPath order, int revision, Journey.Incident incident) {
    UUID id = order.getUUID("shipments[0].id");
    List<Journey.Checkpoint> records = List.of(new Journey.Checkpoint(Instant.EPOCH, secret));
    return plainEvent(
            id,
            order.getUUID("id"),
            "tea",
            EAST,
            EAST,
            ShipmentStatus.SHIPPED,
            2,
            warehouses.nextNumber(),
            null,
            Depot.trackingOf(id),
            null,
            List.of())
        .with(new Journey(revision, Journey.Stage.IN_TRANSIT, incident, null, null, records));
  }

  @Test
  void earlierAddressesTypedReasonsAndParkedMessagesGoToo() {
    JsonPath order = place(request(phone + "转123", "不知道" + secret));
    for (String place : List.of("别处", "又一处")) {
      asShop("tea")
          .body(Map.of("text", place + secret))
          .put(pathOf(order) + "/address")
          .then()
          .statusCode(200);
    }
    asShop("tea")
        .body(Map.of("reason", secret))
        .post(pathOf(order) + "/cancel")
        .then()
        .statusCode(202);
    park("{\"orderId\": \"%s\", \"name\": \"%s".formatted(order.getString("id"), secret));
    park("unreadable " + phone + "-123");
    assertThat(tablesWith(secret)).contains("orders", "steps", "parked");

    String data =
        asOperator()
            .body(Map.of("phone", phone + "-123"))
            .post("/customer-data")
            .then()
            .statusCode(200)
            .extract()
            .asString();
    assertThat(data)
        .contains("不知道" + secret, "别处" + secret, "又一处" + secret, "Asked to cancel: " + secret);
    awaitGone(erase(Map.of("phone", phone + "-123")));

    assertThat(asShop("tea").get(pathOf(order) + "/history").asString())
        .contains("Asked to cancel: [erased]");
    park("late " + order.getString("id") + secret);
    assertThat(tablesWith(secret)).isEmpty();
    assertThat(
            sql.<String>one(
                "SELECT first_request_digest FROM orders WHERE id = ?",
                row -> row.getString(1),
                order.getUUID("id")))
        .hasSize(4);
  }

  @Test
  void whatAWarehouseHasErasedIsErasedAgainAfterARestoreThoughItLooksOpen() {
    JsonPath order = place(request(phone, HANGZHOU + secret));

    reports(new Region("west"), order, true);
    assertThat(read(order).getString("recipient.name")).as("West never had it").isEqualTo(secret);
    reports(EAST, order, false);
    assertThat(read(order).getString("recipient.name"))
        .as("Nothing was restored")
        .isEqualTo(secret);
    reports(EAST, order, true);

    assertThat(read(order).getString("recipient.name")).isEmpty();
    asOperator()
        .body(Map.of("region", "west"))
        .post(pathOf(order) + "/move")
        .then()
        .statusCode(409);
    await().untilAsserted(() -> assertThat(tablesWith(secret)).isEmpty());
    asShop("tea")
        .body(Map.of("text", HANGZHOU))
        .put(pathOf(order) + "/address")
        .then()
        .statusCode(409);
    asShop("tea")
        .body(Map.of("reason", secret))
        .post(pathOf(order) + "/cancel")
        .then()
        .statusCode(202);
    assertThat(tablesWith(secret)).isEmpty();
  }

  @Test
  void aNumberThatSeveralCustomersShareNeedsItsExtension() {
    JsonPath one = place(request(phone + "-1111", "不知道"));
    place(request(phone + "-2222", "不知道"));
    place(request(phone, "不知道"));

    asOperator()
        .body(Map.of("phone", phone))
        .post("/erasures")
        .then()
        .statusCode(422)
        .body("detail", containsString("several people"));
    assertThat(progress(erase(Map.of("phone", phone + "转1111"))).getList("openOrders"))
        .containsExactly(one.getString("id"));
  }

  @Test
  void aPhoneThatWasTypedByMistakeGetsNothingOfTheRealCustomer() {
    JsonPath order = place(request(phone, "不知道"));
    String real = String.valueOf(PHONES.incrementAndGet());
    asShop("tea")
        .body(Map.of("recipient", Map.of("name", secret, "phone", real)))
        .patch(pathOf(order))
        .then()
        .statusCode(200);

    assertThat(dataOf(phone)).contains(order.getString("id")).doesNotContain(secret, real);
    assertThat(dataOf(real)).contains(secret, phone);
  }

  @Test
  void aParkedMessageStaysWhileItsOrderIsOpenOrIfItOnlyHasTheSameDigits() {
    JsonPath order = place(request(phone, HANGZHOU));
    Request stuck =
        QuarkusTransaction.requiringNew()
            .call(() -> orders.withIds(List.of(order.getUUID("id"))).get(0).openRequests().get(0));
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                parker.keep(
                    new Parking(codec.encode(stuck), Phrase.verbatim("test")), stuck, EAST));
    park("SF1" + phone + "7");

    erase(Map.of("phone", phone));

    List<UUID> left = parked.idsWhere(body -> new String(body, UTF_8).contains(phone));
    assertThat(left).hasSize(2);
    parked.discardAll(left, "test");
  }

  private static String dataOf(String number) {
    return asOperator()
        .body(Map.of("phone", number))
        .post("/customer-data")
        .then()
        .statusCode(200)
        .extract()
        .asString();
  }

  @Test
  void aRepeatUnderOneKeyIsOneErasure() {
    place(request(phone, "不知道"));
    String key = unique("key");
    Function<String, Response> send =
        number ->
            asOperator()
                .header("Idempotency-Key", key)
                .body(Map.of("phone", number))
                .post("/erasures");

    assertThat(send.apply(phone).<String>path("id"))
        .isNotNull()
        .isEqualTo(send.apply(phone).path("id"));
    String other = String.valueOf(PHONES.incrementAndGet());
    place(request(other, "不知道"));
    send.apply(other).then().statusCode(422);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{\"phone\": \"\"}",
        "{\"phone\": \"0000\"}",
        "{\"phone\": \"138****0000\"}",
        "{\"phone\": \"13900000001/13900000002\"}",
        "{\"phone\": \"13900000001\", \"orderId\": \"00000000-0000-0000-0000-000000000000\"}"
      })
  void aRequestThatNamesNoOnePersonIsRefused(String body) {
    asOperator().body(body).post("/erasures").then().statusCode(422);
  }

  @Test
  void onlyAnOperatorErasesAndOnThePageOnlyAfterConfirming() {
    JsonPath order = place(request(phone, "不知道"));
    asShop("tea").post(pathOf(order) + "/cancel").then().statusCode(202);
    asShop("tea").body(Map.of("phone", phone)).post("/erasures").then().statusCode(403);
    asShop("tea").body(Map.of("phone", phone)).post("/customer-data").then().statusCode(403);
    asOperator()
        .body(Map.of("orderId", UUID.randomUUID()))
        .post("/erasures")
        .then()
        .statusCode(404);
    Clerk operator = new Clerk("operator:ops");

    assertThat(operator.submit("/console/privacy/find", Map.of("phone", phone)))
        .contains(order.getString("reference"));
    assertThat(operator.page("/console/privacy?orderId=" + order.getString("id")))
        .contains(order.getString("reference"));
    assertThat(operator.submit("/console/privacy/copy", Map.of("phone", phone)))
        .contains("data:application/json;base64,");
    assertThat(operator.post("/console/privacy/erase", Map.of("phone", phone)).statusCode())
        .isEqualTo(422);
    operator.submit(
        "/console/privacy/erase", Map.of("phone", phone, "orderId", "", "confirmed", true));

    await().untilAsserted(() -> assertThat(tablesWith(phone)).isEmpty());
    assertThat(operator.page("/console/privacy")).contains("operator");
    assertThat(tablesWith("customerDataWasExported")).containsExactly("audit_log");
    assertThat(tablesWith("erasureWasRequested")).containsExactly("audit_log");
  }

  private Map<String, Object> request(String number, String address) {
    return new HashMap<>(
        Map.of(
            "reference", unique("R"),
            "recipient", Map.of("name", secret, "phone", number),
            "address", Map.of("text", address),
            "buyerNote", secret,
            "items", List.of(new Item("CUP", 1, secret, null))));
  }

  private static JsonPath place(Map<String, Object> request) {
    return asShop("tea").body(request).post("/orders").then().statusCode(201).extract().jsonPath();
  }

  private static String erase(Map<String, String> subject) {
    return asOperator().body(subject).post("/erasures").then().statusCode(202).extract().path("id");
  }

  private static JsonPath progress(String erasure) {
    return asOperator().get("/erasures/" + erasure).then().statusCode(200).extract().jsonPath();
  }

  private void reports(Region warehouse, JsonPath order, boolean afterRestore) {
    ErasureReport report = new ErasureReport(List.of(order.getUUID("id")), 1);
    QuarkusTransaction.requiringNew()
        .run(() -> comparison.take(warehouse, report, List.of(), afterRestore));
  }

  private void park(String body) {
    Envelope message = new Envelope("elsewhere", "key", Map.of(), body.getBytes(UTF_8));
    QuarkusTransaction.requiringNew()
        .run(() -> parker.keep(new Parking(message, Phrase.verbatim("test"))));
  }

  private void awaitGone(String erasure) {
    await().until(() -> progress(erasure).getString("state").equals("DONE"));
    assertThat(tablesWith(secret)).isEmpty();
    assertThat(tablesWith(phone)).isEmpty();
  }

  private List<String> tablesWith(String text) {
    return sql.query(Database.TABLES_WITH_TEXT, row -> row.getString(1), text);
  }
}
