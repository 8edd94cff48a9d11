package io.sifang.warehouse.waybills;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainRequest;
import static org.awaitility.Awaitility.await;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Tracking;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureRequest;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.stack.kuaidi100.Account;
import io.sifang.stack.kuaidi100.StandIn;
import io.sifang.stack.servers.Database;
import io.sifang.support.persistence.Sql;
import io.sifang.warehouse.TestClock;
import io.sifang.warehouse.picking.OnTheFloor;
import io.sifang.warehouse.privacy.Eraser;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A warehouse with an account of its own at the stand-in, and SF and ZTO set up. */
abstract class WithWaybills extends OnTheFloor {
  static final String PARTNER_KEY = "partner-key-of-the-test";

  StandIn standIn;
  Account provider;
  @Inject TestClock clock;
  @Inject Sql sql;
  @Inject Eraser eraser;

  @BeforeEach
  void openAnAccount() {
    provider = standIn.newAccount();
    provider.useClock(clock);
    enter(provider.key(), provider.secret(), provider.customer()).statusCode(200);
    for (String carrier : List.of("SF", "ZTO")) {
      setUp(carrier, Map.of("partnerId", "partner-" + carrier, "partnerKey", PARTNER_KEY))
          .statusCode(200);
    }
  }

  @AfterEach
  void leaveNothingBehind() {
    asOperator().delete("/waybill-account");
    forgetAllWaybills();
    provider.recover();
    clock.reset();
  }

  /** As a restore to before the first one does. */
  void forgetAllWaybills() {
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                sql.update(
                    "UPDATE event_counter SET latest = latest; DELETE FROM waybill_labels; DELETE FROM waybills"));
  }

  static ValidatableResponse enter(String key, String secret, String customer) {
    return asOperator()
        .body(
            Map.of(
                "key",
                key,
                "secret",
                secret,
                "customer",
                customer,
                "senderName",
                "茶叶店",
                "senderPhone",
                "021-88888888",
                "senderAddress",
                "上海市青浦区华新镇1号"))
        .put("/waybill-account")
        .then();
  }

  static ValidatableResponse setUp(String carrier, Map<String, String> fields) {
    return asOperator().body(fields).put("/waybill-account/carriers/" + carrier).then();
  }

  ShipmentRequested waitingParcel() {
    return waiting(1).get(0);
  }

  ShipmentRequested waitingFor(Recipient recipient, String address) {
    ShipmentRequested plain = parcel(new Item(tea, 1));
    ShipmentRequested parcel =
        plainRequest(
            plain.shipmentId(),
            plain.orderId(),
            shop,
            plain.reference(),
            EAST,
            EAST,
            recipient,
            Address.of(address),
            plain.items(),
            List.of());
    receive(parcel);
    return parcel;
  }

  static ValidatableResponse order(ShipmentRequested parcel) {
    return asPacker().post("/shipments/" + parcel.shipmentId() + "/waybill").then();
  }

  static ValidatableResponse order(ShipmentRequested parcel, String carrier) {
    return step(parcel, "waybill", Map.of("carrier", carrier));
  }

  static String numberFor(ShipmentRequested parcel) {
    return order(parcel).statusCode(201).extract().path("trackingNumber");
  }

  static JsonPath waybillOf(ShipmentRequested parcel) {
    return get("/shipments/" + parcel.shipmentId() + "/waybill");
  }

  static String pathOf(ShipmentRequested parcel) {
    return "/waybills/" + waybillOf(parcel).getString("id");
  }

  static ValidatableResponse ship(ShipmentRequested parcel, String carrier, String number) {
    return step(parcel, "ship", new Tracking(carrier, number));
  }

  static void eventually(Callable<Boolean> condition) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .until(condition);
  }

  static void awaitState(ShipmentRequested parcel, String state) {
    eventually(() -> waybillOf(parcel).getString("state").equals(state));
  }

  static void awaitDetail(ShipmentRequested parcel, String part) {
    eventually(() -> String.valueOf(waybillOf(parcel).getString("detail")).contains(part));
  }

  /** Skips the pauses between tries, until the waybill has got there. */
  void retryUntil(ShipmentRequested parcel, String state) {
    eventually(
        () -> {
          sql.update("UPDATE waybills SET due_at = ? WHERE due_at IS NOT NULL", clock.instant());
          return waybillOf(parcel).getString("state").equals(state);
        });
  }

  void erase(ShipmentRequested parcel) {
    ErasureRequest request =
        new ErasureRequest(
            List.of(new ErasedOrder(parcel.orderId(), Address.of("浙江省杭州市西湖区"))),
            Long.MAX_VALUE,
            null);
    QuarkusTransaction.requiringNew().run(() -> eraser.answer(request, List.of()));
  }

  List<String> tablesWith(String text) {
    return sql.query(Database.TABLES_WITH_TEXT, row -> row.getString(1), text);
  }
}
