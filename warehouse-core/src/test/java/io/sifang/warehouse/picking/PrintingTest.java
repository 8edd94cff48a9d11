package io.sifang.warehouse.picking;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import io.sifang.warehouse.shipments.SlipCode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class PrintingTest extends OnTheFloor {
  private static final Pattern SLIP_CODE = Pattern.compile("digits code\">([0-9]{40})");
  private static final String SHOWN_MARK = "data-reprint>REPRINT";

  private List<String> claimAndPrint(Packer packer) {
    String page =
        packer
            .send("/console/waves", Map.of("limit", 50, "shop", shop, "sku", ""))
            .statusCode(204)
            .extract()
            .header("HX-Redirect");
    String paper = packer.answerTo(page + "/print", Map.of("onlyNew", true));
    assertThat(paper).doesNotContain(SHOWN_MARK);
    return SLIP_CODE
        .matcher(paper)
        .results()
        .map(code -> SlipCode.read(code.group(1)).orElseThrow().shipment().toString())
        .toList();
  }

  @Test
  void shippingThreeBetweenTwoPrintsNeitherSkipsNorRepeatsASlip() {
    List<ShipmentRequested> all = waiting(60);
    Packer packer = new Packer("warehouse:east");

    assertThat(claimAndPrint(packer)).isEqualTo(idsOf(all.subList(0, 50)));
    all.subList(0, 3).forEach(parcel -> ship(parcel).statusCode(200));

    assertThat(claimAndPrint(packer)).isEqualTo(idsOf(all.subList(50, 60)));
    packer.send("/console/waves", Map.of("limit", 50, "shop", shop)).statusCode(409);
  }

  @Test
  void twoPackersPrintDifferentSlips() {
    waiting(60);

    assertThat(claimAndPrint(new Packer("warehouse:east")))
        .doesNotContainAnyElementsOf(claimAndPrint(new Packer("operator:ops")));
  }

  @Test
  void aSecondCopyIsMarkedInAnyWaveAndARepeatedCallIsNoSecondCopy() {
    List<ShipmentRequested> all = waiting(3);
    String wave = wave(2);

    for (int sent = 0; sent < 2; sent++) {
      asPacker()
          .header("Idempotency-Key", shop)
          .post(wave + "/print")
          .then()
          .body("slips.reprint", contains(false, false));
    }
    asOperator().post(wave + "/print?onlyNew=true").then().statusCode(409);
    ship(all.get(0)).statusCode(200);
    asPacker()
        .header("Idempotency-Key", shop)
        .post(wave + "/print")
        .then()
        .body("slips.shipment.id", is(idsOf(all.get(1))));
    assertThat(new Packer("operator:ops").answerTo("/console" + wave + "/print", Map.of()))
        .containsOnlyOnce(SHOWN_MARK);
    assertThat(get(wave).<String>getList("history.kind"))
        .containsExactly("CLAIMED", "PRINTED", "REPRINTED");

    asPacker().post(wave + "/hand-back").then().statusCode(200);
    asPacker()
        .post(wave(2) + "/print?onlyNew=true")
        .then()
        .body("slips.reprint", contains(true, false));
  }

  @Test
  void aHeldParcelIsPrintedOnceItIsReleasedAndAnAmendedOneGetsANewSlip() {
    List<ShipmentRequested> all = waiting(2);
    String print = wave(2) + "/print?onlyNew=true";
    ShipmentRequested successor = successorOf(all.get(1), new Item(cup, 2));

    receive(hold(all.get(0), 1, true));
    asPacker().post(print).then().body("slips.shipment.id", is(idsOf(all.get(1))));
    step(all.get(0), "print", "").statusCode(409).body("code", is("parcelIsHeld"));
    receive(hold(all.get(0), 2, false), new ReplaceRequested(all.get(1), successor, null));

    asPacker()
        .post(print)
        .then()
        .body("slips.shipment.id", is(idsOf(all.get(0), successor)))
        .body("slips.reprint", contains(false, false))
        .body("slips.position", contains(1, 2));
  }

  @Test
  void printingOneSlipClaimsItsParcel() {
    List<ShipmentRequested> all = waiting(2);

    String wave =
        step(all.get(0), "print", "")
            .body("slips.reprint", contains(false))
            .extract()
            .path("waveId");

    assertThat(claim(9).<String>getList("shipmentIds")).isEqualTo(idsOf(all.get(1)));
    step(all.get(0), "print", "").body("waveId", is(wave)).body("slips.reprint", contains(true));
    assertThat(new Packer("operator:ops").page("/console/shipments/" + all.get(0).shipmentId()))
        .contains("/console/waves/" + wave);
  }

  @Test
  void aSlipHasTitlesAndNotesAsTextAndItsHeadNamesTheOrderAndParcel() {
    ShipmentRequested parcel =
        withDetails(
            parcel(new Item(tea, 2, "龙井 <b>", null)),
            new ShipmentDetails("放门口 <i>", "送样品", null, Priority.URGENT, 1, 2, null));
    receive(parcel, parcel(new Item(tea, 3)));

    String[] sheets =
        new Packer("warehouse:east")
            .answerTo("/console" + wave(2) + "/print", Map.of())
            .split("<article", -1);

    assertThat(sheets[1]).contains("龙井 &lt;b&gt;", "<strong>5</strong>");
    assertThat(sheets[2]).contains("龙井 &lt;b&gt;", "放门口 &lt;i&gt;", "送样品");
    assertThat(sheets[2].substring(0, sheets[2].indexOf("</thead>")))
        .contains(parcel.reference(), "Parcel 1 of 2", "Urgent");
  }
}
