package io.sifang.warehouse.tracking;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asWarehouse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.is;

import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Address;
import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.Tracking;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureRequest;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.stack.kuaidi100.Call;
import io.sifang.stack.kuaidi100.Misbehaviour;
import io.sifang.stack.servers.Database;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.privacy.Eraser;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class PushesTest extends WithTracking {
  @Inject Eraser eraser;

  @BeforeEach
  void beReachable() {
    usePushes();
  }

  private Sent subscribed() {
    Sent parcel = send();
    settle();
    assertThat(provider.isSubscribed(parcel.number())).isTrue();
    return parcel;
  }

  private void scan(Sent parcel, String... codes) {
    for (String code : codes) {
      provider.scan(parcel.number(), code, "快递员 " + cup);
    }
  }

  @Test
  void aSignatureDeliversTheParcelAndSubscribersNeverGetTheCarriersWords() throws Exception {
    try (BrokerTap broker = new BrokerTap()) {
      List<Delivery> subscribers = broker.listen(BrokerNames.EVENTS, "shipment.#");
      Sent parcel = subscribed();

      scan(parcel, "101", "103", "1002", "5", "301");
      after(Duration.ofDays(4));

      read(parcel.request()).body("status", is("DELIVERED"));
      assertThat(newsOf(parcel))
          .containsExactly(
              "AWAITING_PICKUP", "COLLECTED", "IN_TRANSIT", "OUT_FOR_DELIVERY", "SIGNED_FOR");
      assertThat(journeyOf(parcel).checkpoints())
          .hasSize(5)
          .allMatch(record -> record.text().contains(cup));
      assertThat(provider.calls(Call.SUBSCRIBE)).isOne();
      assertThat(provider.calls(Call.QUERY)).isZero();
      await()
          .until(
              () ->
                  subscribers.stream()
                      .anyMatch(
                          event -> event.getEnvelope().getRoutingKey().endsWith("delivered")));
      assertThat(subscribers)
          .map(event -> new String(event.getBody(), UTF_8))
          .filteredOn(body -> body.contains(parcel.number()))
          .hasSize(2)
          .noneMatch(body -> body.contains(cup) || body.contains("journey"));
    }
  }

  @Test
  void aLateOrRepeatedPushChangesNothing() {
    Sent parcel = subscribed();
    scan(parcel, "103", "204", "1002");
    Journey known = journeyOf(parcel);

    for (int scans : List.of(2, 0, 3, 1)) {
      assertThat(provider.pushAgain(parcel.number(), scans)).isTrue();
    }

    assertThat(journeyOf(parcel)).isEqualTo(known);
    assertThat(newsOf(parcel))
        .containsExactly("COLLECTED", "COLLECTED CARRIER_PROBLEM", "IN_TRANSIT");
  }

  @Test
  void aForgedPushChangesNothing() throws Exception {
    Sent parcel = subscribed();
    Subscription own = subscriptionOf(parcel);
    Subscription other = subscriptionOf(subscribed());
    String signedFor =
        """
        {"status": "shutdown", "lastResult": {"nu": "%s", "com": "yuantong", "state": "3",
         "data": [{"ftime": "%s 23:59:59", "statusCode": "301", "context": "签收"}]}}
        """
            .formatted(parcel.number(), LocalDate.now(clock));

    push(own.id(), signedFor, "").statusCode(403);
    push(own.id(), signedFor, md5(signedFor)).statusCode(403);
    push(own.id(), signedFor, md5(signedFor + other.salt())).statusCode(403);
    push(own.id(), signedFor + " ", md5(signedFor + own.salt())).statusCode(403);
    push(UUID.randomUUID(), signedFor, md5(signedFor + own.salt())).statusCode(403);
    push("no-id", signedFor, "").statusCode(403);
    push(other.id(), signedFor, md5(signedFor + other.salt())).statusCode(400);
    push(own.id(), "{", md5("{" + own.salt())).statusCode(400);
    push(own.id(), "x".repeat(1 << 20), "").statusCode(413);
    assertThat(newsOf(parcel)).isEmpty();

    push(own.id(), signedFor, md5(signedFor + own.salt())).statusCode(200).body("result", is(true));
    read(parcel.request()).body("status", is("DELIVERED"));
  }

  @Test
  void aParcelThatIsOnlyOrderedIsFlaggedAfterADayAndOneThatStandsStillAfterThree() {
    Sent parcel = subscribed();
    scan(parcel, "101", "102");

    after(Duration.ofHours(23));
    assertThat(journeyOf(parcel).incident()).isNull();
    after(Duration.ofHours(1));
    scan(parcel, "102", "103");
    after(Duration.ofHours(71));
    assertThat(journeyOf(parcel).incident()).isNull();
    after(Duration.ofHours(1));
    scan(parcel, "1002");

    assertThat(newsOf(parcel))
        .endsWith(
            "AWAITING_PICKUP NOT_COLLECTED",
            "AWAITING_PICKUP NOT_COLLECTED",
            "COLLECTED",
            "COLLECTED STALLED",
            "IN_TRANSIT");
    assertThat(provider.queriesOf(parcel.number())).isEqualTo(2);
  }

  @Test
  void pushesThatDoNotArriveFlagNothingAndTheParcelIsPolledInstead() {
    enterAccount("http://127.0.0.1:" + RestAssured.port + "/mistyped");
    Sent parcel = subscribed();
    scan(parcel, "103");

    after(Duration.ofHours(24));
    scan(parcel, "301");
    after(Subscription.POLL_INTERVAL);

    assertThat(newsOf(parcel)).containsExactly("COLLECTED", "SIGNED_FOR");
  }

  @Test
  void aParcelThatComesBackIsNotDeliveredByTheSendersSignatureAndAPersonHasTheLastWord() {
    Sent parcel = subscribed();

    scan(parcel, "5", "14", "6", "301");
    read(parcel.request()).body("status", is("SHIPPED"));
    deliver(parcel.request()).statusCode(200);
    provider.pushAgain(parcel.number(), 4);

    assertThat(newsOf(parcel))
        .containsExactly(
            "OUT_FOR_DELIVERY",
            "OUT_FOR_DELIVERY DELIVERY_REFUSED",
            "OUT_FOR_DELIVERY COMING_BACK",
            "OUT_FOR_DELIVERY COMING_BACK",
            "OUT_FOR_DELIVERY");
  }

  @Test
  void aSubscriptionOutlastsAFailureAndALostAnswer() {
    provider.misbehaveOnce(Call.SUBSCRIBE, Misbehaviour.FAIL);
    provider.misbehaveOnce(Call.SUBSCRIBE, Misbehaviour.LOSE_ANSWER);
    Sent parcel = send();

    settle();
    for (int retry = 0; retry < 3; retry++) {
      after(Duration.ofMinutes(5));
    }
    scan(parcel, "103");
    after(Duration.ofHours(2));

    assertThat(provider.calls(Call.SUBSCRIBE)).as("The third is answered with 501").isEqualTo(3);
    assertThat(provider.calls(Call.QUERY)).isZero();
    assertThat(newsOf(parcel)).containsExactly("COLLECTED");
  }

  @Test
  void aProviderThatHangsHoldsUpNoScan() {
    provider.misbehave(Misbehaviour.HANG);
    Sent first = send();
    CompletableFuture<Boolean> call =
        CompletableFuture.supplyAsync(() -> job.makeNext(ProviderCall.SUBSCRIBE));
    await().until(() -> provider.isSubscribed(first.number()));

    Sent second = send();

    assertThat(subscriptionOf(first).isPushed()).as("The first call is still unanswered").isFalse();
    assertThat(provider.isSubscribed(second.number())).isFalse();
    provider.recover();
    call.join();
    settle();
    assertThat(provider.isSubscribed(second.number())).isTrue();
  }

  @Test
  void aNumberIsSubscribedAgainAfterAnAbortFourTimesInAllAndThenPolled() {
    Sent parcel = subscribed();

    for (int abort = 1; abort <= 4; abort++) {
      clock.advance(Duration.ofDays(3));
      provider.skip(Duration.ZERO);
      after(Duration.ofMinutes(29));
      assertThat(provider.isSubscribed(parcel.number())).isFalse();
      after(Duration.ofMinutes(1));
      assertThat(provider.isSubscribed(parcel.number())).isEqualTo(abort < 4);
    }
    scan(parcel, "103");
    after(Duration.ofDays(1));

    assertThat(newsOf(parcel)).containsExactly("AWAITING_PICKUP NOT_COLLECTED", "COLLECTED");
  }

  @Test
  void aCorrectedNumberIsFollowedAndTheOldOneNoLonger() {
    Sent wrong = subscribed();
    Sent right = new Sent(wrong.request(), newNumber("YT"));
    scan(wrong, "103", "204");

    asOperator()
        .header("If-Match", "*")
        .body(new Tracking("圆通", right.number()))
        .put("/shipments/" + wrong.request().shipmentId() + "/tracking")
        .then()
        .statusCode(200);
    settle();
    scan(wrong, "301");
    scan(right, "1002");

    assertThat(newsOf(right))
        .containsExactly("COLLECTED", "COLLECTED CARRIER_PROBLEM", "AWAITING_PICKUP", "IN_TRANSIT");
  }

  @Test
  void parcelsThatLeaveInBulkAreSubscribedOnceForEachNumberUnlessTheProviderLacksTheirCarrier() {
    String shared = newNumber("YT");
    List<Sent> parcels =
        Stream.of(shared, shared, newNumber("VAN"))
            .map(number -> new Sent(request(new Item(tea, 1)), number))
            .toList();
    parcels.forEach(parcel -> receive(parcel.request()));
    List<Map<String, Object>> rows =
        parcels.stream()
            .map(
                parcel ->
                    Map.<String, Object>of(
                        "shipmentId",
                        parcel.request().shipmentId(),
                        "carrier",
                        parcel.number().equals(shared) ? "YTO" : "Own van",
                        "trackingNumber",
                        parcel.number()))
            .toList();

    asWarehouse("east")
        .body(Map.of("items", rows))
        .post("/shipments/ship")
        .then()
        .body("shipped", is(3));
    settle();
    scan(parcels.get(0), "301");
    after(Duration.ofDays(2));

    assertThat(provider.calls(Call.SUBSCRIBE)).isOne();
    assertThat(parcels)
        .map(this::newsOf)
        .containsExactly(List.of("SIGNED_FOR"), List.of("SIGNED_FOR"), List.of());
  }

  @Test
  void aLostEventIsReportedAgainWithTheJourney() {
    Sent parcel = subscribed();
    scan(parcel, "103");
    ShipmentChanged lost = journeyEventsOf(parcel).get(0);

    receive(
        new ResyncRequested(
            EAST, Instant.EPOCH, List.of(new EventRange(lost.eventNumber(), lost.eventNumber()))));

    assertThat(journeyEventsOf(parcel))
        .map(ShipmentChanged::journey)
        .containsExactly(lost.journey(), lost.journey());
  }

  @Test
  void erasureTakesTheCarriersWordsAlsoFromLaterPushes() {
    Sent parcel = subscribed();
    scan(parcel, "103");
    assertThat(tablesWith(cup)).contains("shipments");
    ErasedOrder order = new ErasedOrder(parcel.request().orderId(), Address.of("浙江省杭州市西湖区"));

    QuarkusTransaction.requiringNew()
        .run(() -> eraser.answer(new ErasureRequest(List.of(order), 0, null), List.of()));
    assertThat(tablesWith(cup)).isEmpty();
    scan(parcel, "301");

    assertThat(tablesWith(cup)).isEmpty();
    read(parcel.request()).body("status", is("DELIVERED"));
    assertThat(journeyEventsOf(parcel))
        .last()
        .asString()
        .contains("SIGNED_FOR")
        .doesNotContain(cup);
  }

  private List<String> tablesWith(String text) {
    return sql.query(Database.TABLES_WITH_TEXT, row -> row.getString(1), text);
  }

  private Subscription subscriptionOf(Sent parcel) {
    UUID id =
        sql.one(
            "SELECT id FROM subscriptions WHERE number = ?",
            row -> row.getObject(1, UUID.class),
            parcel.number());
    return subscriptions.read(id).orElseThrow();
  }

  private static ValidatableResponse push(Object id, String param, String sign) {
    return RestAssured.given()
        .contentType("application/x-www-form-urlencoded; charset=UTF-8")
        .formParams("param", param, "sign", sign)
        .post("/tracking/pushes/" + id)
        .then();
  }

  private static String md5(String text) throws NoSuchAlgorithmException {
    return HexFormat.of()
        .withUpperCase()
        .formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8)));
  }
}
