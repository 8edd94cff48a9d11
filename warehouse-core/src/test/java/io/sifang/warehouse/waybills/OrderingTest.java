package io.sifang.warehouse.waybills;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.CarrierPlan;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.stack.kuaidi100.Call;
import io.sifang.stack.kuaidi100.Misbehaviour;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class OrderingTest extends WithWaybills {

  private ShipmentRequested planned(CarrierPlan plan) {
    ShipmentRequested parcel =
        withDetails(
            parcel(new Item(tea, 1)),
            new ShipmentDetails(null, null, null, null, null, null, null, plan));
    receive(parcel);
    return parcel;
  }

  @Test
  void thePlannedCarrierIssuesAMaskedLabelAndARepeatGetsTheSame() {
    ShipmentRequested parcel = planned(new CarrierPlan("中通", 500L, 2, 1_200, List.of("中通", "SF")));

    JsonPath first = order(parcel).statusCode(201).body("carrier", is("ZTO")).extract().jsonPath();
    String number = first.getString("trackingNumber");

    order(parcel).statusCode(200).body("trackingNumber", is(number));
    order(parcel, "zhongtong").statusCode(200);
    order(parcel, "SF").statusCode(409).body("code", is("waybillWithOtherCarrier"));
    assertThat(provider.calls(Call.ORDER)).isEqualTo(1);
    JsonNode sent = provider.waybills().get(0).request();
    assertThat(sent.path("needDesensitization").asBoolean()).isTrue();
    assertThat(sent.path("weight").asDouble()).isEqualTo(1.2);
    assertThat(sent.path("partnerId").asText()).isEqualTo("partner-ZTO");
    asPacker()
        .get(first.getString("label"))
        .then()
        .statusCode(200)
        .contentType("image/png")
        .header("Cache-Control", "no-store");

    ship(parcel, "ZTO", number).statusCode(200);
    order(parcel).statusCode(200).body("trackingNumber", is(number));
    awaitState(parcel, "USED");
    assertThat(provider.liveNumbers()).containsExactly(number);
  }

  @Test
  void manyWhoAskAtOnceGetOneWaybill() {
    ShipmentRequested parcel = waitingParcel();
    ExecutorService packers = Executors.newFixedThreadPool(8);
    try {
      List<CompletableFuture<Integer>> calls =
          Stream.generate(
                  () ->
                      CompletableFuture.supplyAsync(
                          () -> order(parcel).extract().statusCode(), packers))
              .limit(8)
              .toList();
      assertThat(calls.stream().map(CompletableFuture::join))
          .containsOnly(200, 201)
          .containsOnlyOnce(201);
    } finally {
      packers.shutdown();
    }
    assertThat(provider.calls(Call.ORDER)).isEqualTo(1);
  }

  @Test
  void aLostAnswerIsFoundAgainWithNobodyAsking() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(Misbehaviour.LOSE_ANSWER);

    order(parcel).statusCode(503).body("code", is("waybillUnderWay"));
    order(parcel, "ZTO").statusCode(409);
    provider.recover();

    retryUntil(parcel, "LIVE");
    assertThat(provider.liveNumbers())
        .containsExactly(waybillOf(parcel).getString("trackingNumber"));
  }

  @Test
  void aRefusedRetrySaysNothingOfTheFirstTry() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(Misbehaviour.LOSE_ANSWER);
    order(parcel).statusCode(503);
    enter(provider.key(), "mistyped", provider.customer());
    provider.recover();

    awaitDetail(parcel, "does not accept the account");
    order(parcel).statusCode(409).body("detail", containsString("earlier try may have succeeded"));
    order(parcel, "ZTO").statusCode(409);

    enter(provider.key(), provider.secret(), provider.customer());
    awaitState(parcel, "LIVE");
    assertThat(provider.waybills()).hasSize(1);
  }

  @Test
  void theOrderOfAReplicaThatDiedIsTakenUpWhenItsLeaseEnds() {
    ShipmentRequested parcel = waitingParcel();
    String number = numberFor(parcel);
    sql.update(
        "UPDATE waybills SET state = 'ORDERING', number = NULL, tries = 1, due_at = ?, leased_until = ? WHERE shipment_id = ?",
        clock.instant(),
        clock.instant().plusSeconds(60),
        parcel.shipmentId());
    order(parcel).statusCode(503);
    assertThat(provider.calls(Call.ORDER)).isEqualTo(1);

    clock.advance(Duration.ofSeconds(61));

    awaitState(parcel, "LIVE");
    assertThat(provider.liveNumbers()).containsExactly(number);
  }

  @Test
  void onceTheProviderMayHaveForgottenOnlyAnOperatorGoesOn() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(Misbehaviour.FAIL);
    order(parcel).statusCode(503);

    clock.advance(Duration.ofHours(47));
    awaitState(parcel, "UNSETTLED");
    provider.recover();

    order(parcel).statusCode(409).body("code", is("waybillUnsettled"));
    assertThat(provider.waybills()).isEmpty();
    JsonPath unsettled = waybillOf(parcel);
    assertThat(new Packer("warehouse:east").page("/console/waybills"))
        .contains(parcel.reference(), unsettled.getString("providerOrderId"))
        .doesNotContain("write-off");
    String writeOff = pathOf(parcel) + "/write-off";
    asPacker().post(writeOff).then().statusCode(403);
    asOperator()
        .post(writeOff)
        .then()
        .statusCode(200)
        .body("changedBy", containsString("operator:"));
    order(parcel)
        .statusCode(201)
        .body("providerOrderId", not(unsettled.getString("providerOrderId")));
    asOperator().post(pathOf(parcel) + "/write-off").then().statusCode(409);
  }

  /** The wait for the provider and the read that follows would add up to 10 s. */
  @Test
  void aSlowProviderAndASlowDatabaseShareOneDeadline() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(Misbehaviour.HANG);
    CompletableFuture<ValidatableResponse> answer =
        CompletableFuture.supplyAsync(() -> order(parcel));
    eventually(() -> provider.calls(Call.ORDER) > 0);

    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              sql.update("SET LOCAL idle_in_transaction_session_timeout = 0; LOCK waybills");
              answer.join().statusCode(503).body("code", is("callTookTooLong"));
            });

    provider.recover();
    retryUntil(parcel, "LIVE");
    assertThat(provider.waybills()).hasSize(1);
  }

  @Test
  void aRefusalIsGivenInWordsWithTheNextCarrier() {
    ShipmentRequested parcel = waitingParcel();
    provider.refuse("shunfeng", "西湖区");

    order(parcel)
        .statusCode(409)
        .body(
            "code",
            is("waybillRefusedByCarrier"),
            "detail",
            containsString("超出服务范围"),
            "nextCarrier",
            is("ZTO"));
    assertThat(
            new Packer("warehouse:east")
                .page("/console/shipments/" + parcel.shipmentId() + "/waybill"))
        .contains("The carrier has refused", "Try ZTO instead");

    provider.setBalance(0);
    order(parcel, "ZTO")
        .statusCode(409)
        .body("code", is("waybillRefusedBalance"), "nextCarrier", nullValue());
    provider.setBalance(1);
    order(parcel, "ZTO").statusCode(201);
  }

  @Test
  void aCarrierWithoutARateMayIssueTheWaybillUnlessARuleForbidsIt() {
    order(planned(new CarrierPlan("EMS", 500L, 2, 400, List.of("EMS"), true)), "SF")
        .statusCode(201);
    order(planned(new CarrierPlan("EMS", 500L, 2, 400, List.of("EMS"))), "SF").statusCode(409);
  }

  @Test
  void nothingIsOrderedForAParcelThatMayNotLeaveOrWithAForbiddenCarrier() {
    ShipmentRequested held = waitingParcel();
    ShipmentRequested cancelled = waitingParcel();
    receive(hold(held, 1, true), new CancelRequested(cancelled));
    ShipmentRequested onlySf =
        planned(new CarrierPlan(null, null, null, null, List.of("SF", "EMS")));

    order(held).statusCode(409).body("code", is("parcelIsHeld"));
    order(cancelled).statusCode(409).body("state", is("CANCELLED"));
    order(parcel(new Item(tea, 1))).statusCode(404);
    order(onlySf, "ZTO").statusCode(422);
    order(onlySf, "EMS").statusCode(422);
    step(onlySf, "waybill", Map.of("carier", "SF")).statusCode(422);
    asPacker()
        .header("If-Match", "\"9\"")
        .post("/shipments/" + onlySf.shipmentId() + "/waybill")
        .then()
        .statusCode(412);
    order(planned(new CarrierPlan(null, null, null, null, List.of())))
        .statusCode(409)
        .body("code", is("waybillNoCarrier"));
    asOperator().delete("/waybill-account");
    order(onlySf).statusCode(409).body("code", is("noWaybillAccount"));
    assertThat(provider.calls(Call.ORDER)).isZero();
  }

  @Test
  void aWaveWaitsForAHangingProviderWhileOtherWorkGoesOn() {
    List<ShipmentRequested> parcels = waiting(9);
    ShipmentRequested remote = waitingFor(new Recipient("扎西", "13900000000"), "西藏自治区拉萨市城关区北京中路1号");
    String wave = wave(10);
    provider.refuse("shunfeng", "西藏");
    provider.misbehave(Misbehaviour.HANG);

    asPacker().post(wave + "/waybills").then().statusCode(202).body("underWay", is(10));
    eventually(() -> provider.calls(Call.ORDER) >= 4);
    ship(waitingParcel()).statusCode(200);
    assertThat(sql.query("SELECT 1 FROM waybills WHERE leased_until IS NOT NULL", row -> 1))
        .hasSizeLessThanOrEqualTo(4);
    provider.recover();

    eventually(() -> get(wave + "/waybills").getInt("underWay") == 0);
    assertThat(get(wave + "/waybills").getString("items[9].nextCarrier")).isEqualTo("ZTO");
    Packer packer = new Packer("warehouse:east");
    assertThat(packer.page("/console" + wave + "/waybills"))
        .contains("Print 9 new labels", "Try ZTO instead");
    assertThat(packer.answerTo("/console" + wave + "/labels", Map.of("onlyNew", true)))
        .containsSubsequence(parcels.stream().map(ShipmentRequested::reference).toList());

    asPacker().body(Map.of("carrier", "ZTO")).post(wave + "/waybills");
    eventually(() -> get(wave + "/waybills").getInt("underWay") == 0);
    assertThat(packer.answerTo("/console" + wave + "/labels", Map.of("onlyNew", true)))
        .contains(remote.reference())
        .containsOnlyOnce("<img");
    asPacker()
        .post(wave + "/waybills")
        .then()
        .statusCode(200)
        .body("items.waybill.state", everyItem(is("LIVE")));
    assertThat(provider.waybills()).hasSize(10);
  }

  @Test
  void aLabelThatCannotBeFetchedIsAskedForAgain() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(call -> Optional.of(Misbehaviour.FAIL).filter(fault -> call == Call.LABEL));
    String label = order(parcel).statusCode(201).extract().path("label");
    asPacker().get(label).then().statusCode(503);
    assertThat(new Packer("warehouse:east").page("/console/waybills"))
        .contains(parcel.reference(), "label could not be fetched");
    for (int i = 0; i < 5; i++) {
      order(parcel).statusCode(200);
    }
    assertThat(provider.calls(Call.REPRINT)).isZero();
    sql.update("UPDATE waybills SET label_link = label_link || 'expired'");

    provider.recover();
    order(parcel).statusCode(200);

    eventually(() -> asPacker().get(label).statusCode() == 200);
    assertThat(provider.calls(Call.REPRINT)).isEqualTo(1);
    assertThat(provider.calls(Call.ORDER)).isEqualTo(1);
  }
}
