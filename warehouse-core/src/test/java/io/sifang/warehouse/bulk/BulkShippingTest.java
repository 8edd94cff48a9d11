package io.sifang.warehouse.bulk;

import static io.sifang.testing.RealServers.asWarehouse;
import static io.sifang.testing.SampleMessages.plainRequest;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class BulkShippingTest extends InTheWarehouse {
  @Inject Shipments shipments;

  @Test
  void shipsAcrossSeveralTransactionsAndARepeatShipsNothingMore() {
    count(tea, 1_000);
    List<ShipmentRequested> parcels = Stream.generate(() -> parcelFor("张三")).limit(260).toList();
    receive(parcels.toArray(Request[]::new));
    List<?> rows = parcels.stream().map(parcel -> row(parcel, numberOf(parcel))).toList();

    call(rows).statusCode(200).body("shipped", is(260)).body("failed.size()", is(0));
    call(rows).statusCode(200).body("shipped", is(260)).body("failed.size()", is(0));

    assertThat(stockOf(tea)).isEqualTo("740/0");
    assertThat(events(ShipmentChanged.class))
        .filteredOn(event -> event.status() == ShipmentStatus.SHIPPED)
        .hasSize(260);
    Shipment last = shipments.read(parcels.get(259).shipmentId()).orElseThrow();
    assertThat(last.tracking()).isEqualTo(Depot.trackingOf(last.id()));
    assertThat(List.of(last.status(), last.version(), last.changedBy(), last.shippedBy()))
        .containsExactly(ShipmentStatus.SHIPPED, 2, "warehouse:east", "warehouse:east");
    assertThat(last.shippedAt()).isNotNull();
    assertThat(last.eventNumber()).isEqualTo(latestEventNumber() - 1);
  }

  @Test
  void eachRowHasTheChecksOfAScanAndFailsAlone() {
    ShipmentRequested good = parcelFor("张三");
    ShipmentRequested sameBox = parcelFor("张三");
    ShipmentRequested other = parcelFor("李四");
    ShipmentRequested rejected = parcelFor("王五");
    receive(good, sameBox, other, rejected);
    reject(rejected).statusCode(200);

    JsonPath result =
        call(Arrays.asList(
                row(rejected, numberOf(rejected)),
                row(good, numberOf(good)),
                row(other, numberOf(good)),
                row(sameBox, numberOf(good)),
                row(good, numberOf(other)),
                row(other, "6901234567892"),
                row(other, "7.3E+13"),
                row(parcelFor("赵六"), numberOf(other)),
                Map.of(
                    "shipmentId", "nonsense", "carrier", "SF", "trackingNumber", numberOf(other)),
                Map.of("shipmentId", other.shipmentId()),
                null))
            .statusCode(200)
            .body("shipped", is(2))
            .extract()
            .jsonPath();

    assertThat(result.getList("failed.row")).containsExactly(1, 3, 5, 6, 7, 8, 9, 10, 11);
    assertThat(result.<String>getList("failed.code"))
        .contains(
            "shipmentCannotBecome",
            "trackingNumberInUse",
            "shippedWithOtherTracking",
            "wasRounded",
            "noSuchShipment");
    assertThat(result.getUUID("failed[0].shipmentId")).isEqualTo(rejected.shipmentId());
    assertThat(result.getString("failed[3].detail")).contains("product");
    assertThat(reportsOf(good)).containsExactly("ACCEPTED 1", "SHIPPED 2");
    assertThat(reportsOf(other)).containsExactly("ACCEPTED 1");
  }

  @Test
  void aSheetMayNameParcelsByOrderNumberAndNamesWhatASpreadsheetSpoilt() {
    ShipmentRequested good = parcelFor("张三");
    ShipmentRequested rounded = parcelFor("李四");
    receive(good, rounded);
    String sheet =
        "订单号,快递公司,快递单号\n%s,顺丰速运,%s\n%s,中通,7.3E+13\nUNKNOWN,顺丰,%s\n"
            .formatted(good.reference(), numberOf(good), rounded.reference(), numberOf(rounded));

    for (int time = 0; time < 2; time++) {
      JsonPath result = upload(sheet).statusCode(200).body("shipped", is(1)).extract().jsonPath();
      assertThat(result.<Map<String, Object>>getList("failed"))
          .extracting("row", "reference", "code")
          .containsExactly(
              tuple(3, rounded.reference(), "wasRounded"),
              tuple(4, "UNKNOWN", "noParcelWaitsUnder"));
    }
    read(good).body("status", is("SHIPPED")).body("carrier", is("SF"));
    read(rounded).body("status", is("ACCEPTED"));
  }

  @Test
  void anOrderNumberShipsNoParcelThatTheLabelMayNotBeFor() {
    ShipmentRequested old = parcelFor("张三");
    ShipmentRequested corrected = parcel(old.orderId(), old.reference(), "李四");
    ShipmentRequested one = parcelFor("王五");
    ShipmentRequested twin = parcel(UUID.randomUUID(), one.reference(), "赵六");
    receive(old, one, twin);
    reject(old).statusCode(200);
    receive(corrected);

    upload(
            "reference,carrier,trackingNumber\n%s,SF,%s\n%s,SF,%s\n"
                .formatted(old.reference(), numberOf(old), one.reference(), numberOf(one)))
        .body("shipped", is(0))
        .body("failed.code", is(List.of("labelMayBeOutOfDate", "severalParcelsWaitUnder")));
    upload(
            "shipmentId,carrier,trackingNumber\n%s,SF,%s\n"
                .formatted(corrected.shipmentId(), numberOf(old)))
        .body("shipped", is(1));
  }

  @Test
  void theLabelOfACancelledOrderShipsNoOtherOrderWithItsNumber() {
    ShipmentRequested givenUp = parcelFor("张三");
    ShipmentRequested namesake = parcel(UUID.randomUUID(), givenUp.reference(), "李四");
    receive(givenUp, namesake);
    reject(givenUp).statusCode(200);

    upload(
            "reference,carrier,trackingNumber\n%s,SF,%s\n"
                .formatted(givenUp.reference(), numberOf(givenUp)))
        .body("shipped", is(0));

    read(namesake).body("status", is("ACCEPTED"));
  }

  @Test
  void rowsThatNobodyFilledInAreCountedAndAreNoFailures() {
    ShipmentRequested parcel = parcelFor("张三");
    receive(parcel);

    upload("shipmentId,carrier,trackingNumber\n%1$s,,\n%1$s,SF,\n".formatted(parcel.shipmentId()))
        .body("skipped", is(1))
        .body("failed.row", is(List.of(3)));
  }

  @Test
  void tooManyRowsOrAWrongSheetShipNothing() {
    ShipmentRequested parcel = parcelFor("张三");
    receive(parcel);

    call(Collections.nCopies(5_001, row(parcel, numberOf(parcel)))).statusCode(413);
    upload("shipmentId,trackingNumber\n%s,%s\n".formatted(parcel.shipmentId(), numberOf(parcel)))
        .statusCode(422);

    read(parcel).body("status", is("ACCEPTED"));
  }

  private ShipmentRequested parcelFor(String name) {
    return parcel(UUID.randomUUID(), "TB-" + UUID.randomUUID(), name);
  }

  private ShipmentRequested parcel(UUID order, String reference, String name) {
    return plainRequest(
        UUID.randomUUID(),
        order,
        "tea",
        reference,
        EAST,
        EAST,
        new Recipient(name, "13800000000"),
        Address.of("浙江省杭州市西湖区文三路90号"),
        List.of(new Item(tea, 1)),
        List.of());
  }

  private static String numberOf(ShipmentRequested parcel) {
    return Depot.trackingOf(parcel.shipmentId()).trackingNumber();
  }

  private static Map<String, Object> row(ShipmentRequested parcel, String number) {
    return Map.of("shipmentId", parcel.shipmentId(), "carrier", "SF", "trackingNumber", number);
  }

  private static ValidatableResponse call(List<?> rows) {
    return asWarehouse("east").body(Map.of("items", rows)).post("/shipments/ship").then();
  }

  private static ValidatableResponse upload(String sheet) {
    return asWarehouse("east")
        .contentType("text/csv")
        .body(sheet.getBytes(UTF_8))
        .post("/shipments/ship")
        .then();
  }
}
