package io.sifang.warehouse.picking;

import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.CarrierPlan;
import io.sifang.model.Item;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class PlannedCarrierTest extends OnTheFloor {
  private static final CarrierPlan BY_SF =
      new CarrierPlan("SF", 1200L, 1, 1500, List.of("SF", "JD"));

  private ShipmentRequested planned(CarrierPlan plan) {
    ShipmentRequested parcel =
        withDetails(parcel(new Item(tea, 1)), ShipmentDetails.NONE.withCarrierPlan(plan));
    receive(parcel);
    return parcel;
  }

  private static String scan(ShipmentRequested parcel, Object code, String carrier, boolean sure) {
    return new Packer("warehouse:east")
        .answerTo(
            "/console/scan",
            Map.of(
                "code",
                code,
                "carrier",
                carrier,
                "shipment",
                parcel.shipmentId(),
                "confirmed",
                sure));
  }

  @Test
  void theApiTheSlipAndTheDeskShowThePlanAndTheDeskShipsByIt() {
    ShipmentRequested parcel = planned(BY_SF);

    read(parcel)
        .body("plannedCarrier", is("SF"))
        .body("grams", is(1500))
        .body("allowedCarriers", is(List.of("SF", "JD")));
    assertThat(new Packer("warehouse:east").page("/console/shipments/" + parcel.shipmentId()))
        .contains("By SF", "or else JD", "1,500 g");
    assertThat(scan(parcel, parcel.shipmentId(), "", false))
        .contains("data-carrier=\"SF\"", "By SF");

    scan(parcel, Depot.trackingOf(parcel.shipmentId()).trackingNumber(), "", false);
    read(parcel).body("status", is("SHIPPED")).body("carrier", is("SF"));
  }

  @Test
  void aCarrierThatIsNotAllowedNeedsASecondLook() {
    ShipmentRequested parcel = planned(new CarrierPlan(null, null, null, null, List.of("JD")));
    String number = Depot.trackingOf(parcel.shipmentId()).trackingNumber();

    assertThat(scan(parcel, number, "顺丰", false))
        .contains("SF is not a carrier for this parcel", "By JD");
    read(parcel).body("status", is("ACCEPTED"));

    scan(parcel, number, "顺丰", true);
    read(parcel).body("status", is("SHIPPED"));
  }

  @Test
  void theApiRefusesAForbiddenCarrierUntilItIsOverruled() {
    ShipmentRequested parcel = planned(new CarrierPlan(null, null, null, null, List.of("JD")));

    ship(parcel).statusCode(409).body("code", is("carrierIsForbidden"));
    step(parcel, "ship?anyCarrier=true", Depot.trackingOf(parcel.shipmentId())).statusCode(200);

    ship(parcel).statusCode(200);
  }

  @Test
  void inBulkOnlyTheRowWithAForbiddenCarrierFails() {
    StringBuilder sheet = new StringBuilder("shipmentId,carrier,trackingNumber\n");
    for (CarrierPlan plan :
        List.of(
            new CarrierPlan(null, null, null, null, List.of("顺丰")),
            new CarrierPlan("ZTO", 550L, 2, 900, List.of("ZTO"), true),
            new CarrierPlan(null, null, null, null, List.of("JD")))) {
      UUID id = planned(plan).shipmentId();
      sheet.append(id + ",SF," + Depot.trackingOf(id).trackingNumber() + "\n");
    }

    asPacker()
        .contentType("text/csv")
        .body(sheet.toString())
        .post("/shipments/ship")
        .then()
        .body(
            "shipped",
            is(2),
            "failed.code",
            is(List.of("carrierIsForbidden")),
            "failed.row",
            is(List.of(4)));
    asPacker()
        .contentType("text/csv")
        .body(sheet.toString())
        .post("/shipments/ship?anyCarrier=true")
        .then()
        .body("shipped", is(3));
  }

  @Test
  void withoutARuleACarrierThatHasNoRateShipsAtOnce() {
    ShipmentRequested parcel = planned(new CarrierPlan("ZTO", 550L, 2, 900, List.of("ZTO"), true));

    scan(parcel, Depot.trackingOf(parcel.shipmentId()).trackingNumber(), "SF", false);
    read(parcel).body("status", is("SHIPPED")).body("rankedCarriers", is(List.of("ZTO")));
  }

  @Test
  void aWaveKeepsToTheParcelsOfOneCarrierByAnyOfItsNames() {
    ShipmentRequested plain = waiting(1).get(0);
    ShipmentRequested priced = planned(BY_SF);
    ShipmentRequested onlyAllowed = planned(new CarrierPlan(null, null, null, null, List.of("SF")));
    ShipmentRequested open = planned(new CarrierPlan(null, null, null, null, List.of("SF", "JD")));
    ShipmentRequested local = planned(new CarrierPlan("Bike", 300L, 0, 10, List.of("Bike")));

    claimFor("JD").statusCode(204);
    claimFor("顺丰").body("shipmentIds", is(idsOf(priced, onlyAllowed)));
    claimFor("BIKE").body("shipmentIds", is(idsOf(local)));
    claimFor("").body("shipmentIds", is(idsOf(plain, open)));
  }

  private ValidatableResponse claimFor(String carrier) {
    return asPacker()
        .body(Map.of("limit", 9, "shop", shop, "carrier", carrier))
        .post("/waves")
        .then();
  }
}
