package io.sifang.warehouse.picking;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.Rejection;
import io.sifang.model.StockLevel;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ShortPickTest extends OnTheFloor {
  private static ValidatableResponse shortPick(ShipmentRequested parcel, String sku, int found) {
    return step(parcel, "short-pick", Map.of("items", List.of(Map.of("sku", sku, "found", found))));
  }

  @Test
  void oneCallCorrectsTheCountAndHandsTheParcelBackAsOutOfStock() {
    count(tea, 10);
    count(cup, 10);
    ShipmentRequested parcel = parcel(new Item(tea, 2), new Item(cup, 1));
    receive(parcel);

    shortPick(parcel, tea, 1).statusCode(200).body("status", is("REJECTED"));
    assertThat(List.of(stockOf(tea), stockOf(cup))).containsExactly("1/0", "10/0");
    count(tea, 30);
    shortPick(parcel, tea, 1).statusCode(200);

    assertThat(stockOf(tea)).isEqualTo("30/0");
    assertThat(reportsOf(parcel)).containsExactly("ACCEPTED 1", "REJECTED 2");
    ShipmentChanged event = events(ShipmentChanged.class).get(1);
    assertThat(event.rejection()).isEqualTo(Rejection.outOfStock(List.of(tea)));
    assertThat(event.stock()).contains(new StockLevel(tea, 1, 0));
  }

  @Test
  void aRefusedShortPickChangesNeitherTheCountNorTheParcel() {
    count(tea, 10);
    List<ShipmentRequested> all = waiting(3);
    ship(all.get(1)).statusCode(200);

    shortPick(all.get(0), tea, 2).statusCode(422).body("errors[0].pointer", is("/items/0/found"));
    shortPick(all.get(0), cup, 0).statusCode(422).body("errors[0].pointer", is("/items/0/sku"));
    shortPick(all.get(1), tea, 0).statusCode(409).body("state", is("SHIPPED"));
    asPacker()
        .header("If-Match", "\"7\"")
        .body(Map.of("items", List.of(Map.of("sku", tea, "found", 0))))
        .post("/shipments/" + all.get(0).shipmentId() + "/short-pick")
        .then()
        .statusCode(412);

    assertThat(stockOf(tea)).isEqualTo("9/2");
  }

  @Test
  void anUncountedSkuStaysSoAndTheOrderDoesNotComeBack() {
    ShipmentRequested parcel = waiting(1).get(0);

    shortPick(parcel, tea, 0).statusCode(200).body("rejection", is("Short pick: " + tea));

    asPacker().get("/stock/" + tea).then().statusCode(404);
    assertThat(events(ShipmentChanged.class).get(1).rejection().lacking()).isEmpty();
  }

  @Test
  void thePageTakesTheRowThatWasFilledInAndKeepsADeliveryThatCameMeanwhile() {
    count(cup, 5);
    ShipmentRequested parcel = parcel(new Item(tea, 1), new Item(cup, 2));
    receive(parcel);
    Packer packer = new Packer("warehouse:east");
    String path = "/console/shipments/" + parcel.shipmentId() + "/short-pick";
    assertThat(packer.page(path)).contains("5 on hand by the count, 2 reserved", "keeps no count");
    count(cup, 50);

    packer.send(path, Map.of("found", List.of("", ""))).statusCode(422);
    packer
        .send(path, Map.of("found", List.of("", "2")))
        .statusCode(422)
        .body("errors[0].pointer", is("/items/1/found"));
    packer
        .send(path, Map.of("found", List.of("", "1"), "shownOnHand", List.of(0, 5)))
        .statusCode(412)
        .body(containsString("changed to 50"));
    packer.send(path, Map.of("found", List.of("", "1"))).statusCode(204);

    assertThat(stockOf(cup)).isEqualTo("1/0");
  }

  @Test
  void unitsThatWereFoundAndHaveLeftSinceAreNotCountedAgain() {
    count(tea, 4);
    List<ShipmentRequested> all = waiting(4);
    Packer packer = new Packer("warehouse:east");
    String path = "/console/shipments/" + all.get(0).shipmentId() + "/short-pick";
    assertThat(packer.page(path)).contains("name=\"shownOnHand\" value=\"4\"");
    ship(all.get(1)).statusCode(200);

    packer.send(path, Map.of("found", 2, "shownOnHand", 4)).statusCode(412);
    packer.send(path, Map.of("found", 0, "shownOnHand", 4)).statusCode(204);

    assertThat(stockOf(tea)).isEqualTo("0/2");
  }

  @Test
  void aShortfallNamesWhoCountedAndTheLeastUrgentParcelsGoWithout() {
    count(tea, 20);
    ShipmentRequested older = parcel(new Item(tea, 3));
    ShipmentRequested younger = parcel(new Item(tea, 1), new Item(tea, 1));
    ShipmentRequested urgent = withDetails(parcel(new Item(tea, 2)), due(Priority.URGENT, null));
    receive(older, younger, urgent, parcel(new Item(cup, 1)));
    claim(1);
    String shortfall = "/stock/" + tea + "/shortfall";
    assertThat(get(shortfall).getList("parcels")).isEmpty();

    asOperator().body(Map.of("onHand", 4)).put("/stock/" + tea).then().statusCode(200);

    asPacker()
        .get(shortfall)
        .then()
        .body("stock.countedBy", is("operator:ops"))
        .body("parcels.shipmentId", is(idsOf(younger, older, urgent)))
        .body("parcels.missing", contains(2, 1, 0))
        .body("parcels[2].packer", is("warehouse:east"));
    assertThat(get(shortfall + "?limit=1&cursor=1").<Integer>getList("parcels.missing"))
        .containsExactly(1);
    assertThat(new Packer("warehouse:east").page("/console/stock/shortfall?sku=" + tea))
        .contains("ops at", younger.reference(), "Short by 2");
  }
}
