package io.sifang.warehouse.picking.web;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.console.Language;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import io.sifang.warehouse.picking.OnTheFloor;
import io.sifang.warehouse.shipments.SlipCode;
import io.sifang.warehouse.shipments.persistence.ShipmentSearch;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class FindingTest extends OnTheFloor {
  @Inject FloorQueries floor;
  @Inject Sql sql;

  private static List<String> found(String text) {
    return asPacker()
        .queryParam("q", text)
        .get("/shipments")
        .then()
        .statusCode(200)
        .extract()
        .path("items.id");
  }

  @Test
  void aParcelIsFoundByItsSlipOrByAnyPartOfItsReferenceOrTrackingNumber() {
    List<ShipmentRequested> all = waiting(2);
    ShipmentRequested parcel = all.get(0);
    ship(parcel).statusCode(200);
    String number = Depot.trackingOf(parcel.shipmentId()).trackingNumber();

    for (String text :
        List.of(
            " " + parcel.reference().toUpperCase(Locale.ROOT),
            parcel.reference().substring(8),
            "ｓｆ " + number.substring(2),
            number.substring(3),
            new SlipCode(parcel.shipmentId()).digits())) {
      assertThat(found(text)).as(text).isEqualTo(idsOf(parcel));
    }
    for (String text : List.of("%", "Ref_", "---")) {
      assertThat(found(text)).as(text).isEmpty();
    }
    assertThat(get("/shipments?status=ACCEPTED&q=" + number).getList("items")).isEmpty();
    assertThat(new Packer("warehouse:east").page("/console/shipments?q=" + number.substring(3)))
        .contains(parcel.reference())
        .doesNotContain(all.get(1).reference());
  }

  @Test
  void aNumberThatWasTypedInGroupsIsFoundByAPartThatSpansThem() {
    ShipmentRequested parcel = waiting(1).get(0);
    String number = Depot.trackingOf(parcel.shipmentId()).trackingNumber();
    String inGroups = number.substring(0, 6) + " " + number.substring(6);
    step(parcel, "ship", Map.of("carrier", "SF", "trackingNumber", inGroups)).statusCode(200);

    assertThat(found(number.substring(3))).isEqualTo(idsOf(parcel));
  }

  @Test
  void theFloorCountsWhatWaitsAndCreditsAParcelToWhoeverShippedIt() {
    FloorView before = floor.now();
    List<ShipmentRequested> all = waiting(5);
    receive(
        withDetails(parcel(new Item(tea, 1)), due(Priority.URGENT, null)),
        hold(all.get(4), 1, true));
    claim(3);
    asOperator()
        .body(Depot.trackingOf(all.get(0).shipmentId()))
        .post("/shipments/" + all.get(0).shipmentId() + "/ship")
        .then()
        .statusCode(200);
    deliver(all.get(0)).statusCode(200);

    asPacker()
        .get("/floor")
        .then()
        .body("waiting", is((int) before.waiting() + 4))
        .body("unclaimed", is((int) before.unclaimed() + 2))
        .body("urgent", is((int) before.urgent() + 1))
        .body("held", is((int) before.held() + 1));
    // Two days, since the test may run at midnight.
    Instant today = before.day().atStartOfDay(Language.CHINA).toInstant();
    assertThat(byOperator(floor.at(today)) + byOperator(floor.at(today.plus(Duration.ofDays(1)))))
        .isEqualTo(byOperator(before) + 1);
    Packer packer = new Packer("warehouse:east");
    assertThat(packer.page("/console/shipments?held=true")).contains("shipped-today", "Yours");
    assertThat(packer.page("/console/waves")).contains("1 of 3 shipped");
  }

  @Test
  void theDayEndsAtMidnightInChina() {
    ShipmentRequested parcel = waiting(1).get(0);
    ship(parcel).statusCode(200);
    Instant midnight = Instant.parse("2001-05-01T16:00:00Z");
    sql.update("UPDATE shipments SET shipped_at = ? WHERE id = ?", midnight, parcel.shipmentId());

    assertThat(floor.at(midnight.minusSeconds(1)).shippedToday()).isEmpty();
    assertThat(floor.at(midnight).day()).isEqualTo("2001-05-02");
    assertThat(floor.at(midnight.plusSeconds(86_399)).shippedToday())
        .containsExactly(new ShipmentSearch.Shipped("warehouse:east", 1));
    assertThat(floor.at(midnight.plusSeconds(86_400)).shippedToday()).isEmpty();
  }

  private static long byOperator(FloorView floor) {
    return floor.shippedToday().stream()
        .filter(shipped -> shipped.packer().equals("operator:ops"))
        .mapToLong(ShipmentSearch.Shipped::parcels)
        .sum();
  }
}
