package io.sifang.warehouse.shipments;

import static io.sifang.testing.RealServers.asWarehouse;
import static io.sifang.testing.SampleMessages.plainRequest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class TrackingTest extends InTheWarehouse {
  private final ShipmentRequested first = requestFor("张三", "文三路90号");
  private final ShipmentRequested second = requestFor("李四", "文三路90号");
  private final String number = Depot.trackingOf(first.shipmentId()).trackingNumber();

  @Inject Sql sql;

  private ShipmentRequested requestFor(String name, String street) {
    return plainRequest(
        UUID.randomUUID(),
        UUID.randomUUID(),
        "tea",
        "TB-20261231-77",
        EAST,
        EAST,
        new Recipient(name, "0571-8888123"),
        Address.of("浙江省杭州市西湖区" + street),
        List.of(new Item(tea, 1), new Item("MUG-20260001", 1)),
        List.of());
  }

  private static ValidatableResponse shipUnder(ShipmentRequested request, String number) {
    return step(request, "ship", new Tracking("SF", number));
  }

  private static ValidatableResponse correct(
      ShipmentRequested request, String number, String ifMatch) {
    return asWarehouse("east")
        .header("If-Match", ifMatch)
        .body(Map.of("carrier", "SF", "trackingNumber", number))
        .put("/shipments/" + request.shipmentId() + "/tracking")
        .then();
  }

  @Test
  void theOtherCodesInAPackersHandsAreRefusedAndNothingLeaves() {
    count("BOX-20260002", 1);
    count(tea, 5);
    receive(first, second);
    List<String> codes =
        List.of(
            "x",
            "6901234567892",
            "tb-20261231-77",
            "MUG-20260001",
            "box-20260002",
            "05718888123",
            "https://example.cn/t?n=12345678",
            new SlipCode(second.shipmentId()).digits().substring(9),
            new SlipCode(first.shipmentId()).digits().substring(25));

    for (String code : codes) {
      shipUnder(first, code).statusCode(422).body("errors[0].pointer", is("/trackingNumber"));
    }

    assertThat(reportsOf(first)).containsExactly("ACCEPTED 1");
    assertThat(stockOf(tea)).isEqualTo("5/2");
  }

  @Test
  void aNumberOnAnotherRecipientsParcelIsRefusedInAnySpelling() {
    ShipmentRequested elsewhere = requestFor("张三", "学院路1号");
    receive(first, second, elsewhere);
    shipUnder(first, number).statusCode(200);

    for (String spelling :
        List.of(number, number.replace("SF", "sf "), number.replace("SF", "ＳＦ-"))) {
      shipUnder(second, spelling)
          .statusCode(409)
          .body("otherShipmentId", is(first.shipmentId().toString()));
      shipUnder(first, spelling).statusCode(200).body("trackingNumber", is(number));
    }
    step(second, "ship", new Tracking("ZTO", number)).statusCode(409);
    shipUnder(elsewhere, number).statusCode(409);
  }

  @Test
  void parcelsForOnePersonAtOneAddressMayShareANumber() {
    ShipmentRequested sameBox = requestFor("张三", " 文三路９０号");
    receive(first, sameBox);

    shipUnder(first, number).statusCode(200);
    shipUnder(sameBox, number).statusCode(200);
  }

  @Test
  void ofScansThatRaceForOneNumberOneWins() throws Exception {
    List<ShipmentRequested> parcels =
        IntStream.range(0, 6).mapToObj(i -> requestFor("顾客" + i, "文三路90号")).toList();
    receive(parcels.toArray(ShipmentRequested[]::new));
    ExecutorService desks = Executors.newCachedThreadPool();

    List<CompletableFuture<Integer>> scans =
        parcels.stream()
            .map(
                parcel ->
                    CompletableFuture.supplyAsync(
                        () -> shipUnder(parcel, number).extract().statusCode(), desks))
            .toList();

    assertThat(scans).map(CompletableFuture::join).containsOnly(200, 409).containsOnlyOnce(200);
    desks.shutdown();
  }

  @Test
  void aCorrectionIsReportedOnceAndFreesTheOldNumber() {
    String right = Depot.trackingOf(UUID.randomUUID()).trackingNumber();
    count(tea, 5);
    receive(first, second);
    correct(first, right, "*").statusCode(409).body("state", is("ACCEPTED"));
    shipUnder(first, number).header("ETag", "\"2\"");

    correct(first, right, "\"1\"").statusCode(412);
    correct(first, "x", "\"2\"").statusCode(422);
    correct(first, right, "\"2\"").statusCode(200).header("ETag", "\"3\"");
    correct(first, right, "\"2\"").statusCode(200).body("trackingNumber", is(right));

    assertThat(reportsOf(first)).containsExactly("ACCEPTED 1", "SHIPPED 2", "SHIPPED 3");
    assertThat(stockOf(tea)).isEqualTo("4/1");
    shipUnder(second, number).statusCode(200);
    correct(second, right, "*").statusCode(409);
  }

  @Test
  void parcelsThatLeftUnderARefusedNumberStillWorkAndCanBeCorrected() {
    receive(first, second);
    sql.update(
        """
        UPDATE shipments SET status = 'SHIPPED', tracking = '{"carrier": "SF", "trackingNumber": "x"}'
        WHERE id IN (?, ?)
        """,
        first.shipmentId(),
        second.shipmentId());

    shipUnder(first, "x").statusCode(200);
    deliver(first).statusCode(200).body("trackingNumber", is("x"));
    correct(first, number, "*").statusCode(200).body("status", is("DELIVERED"));
  }
}
