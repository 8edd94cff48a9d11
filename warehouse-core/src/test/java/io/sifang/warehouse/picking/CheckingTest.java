package io.sifang.warehouse.picking;

import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class CheckingTest extends OnTheFloor {
  private static final String TEA_CODE = "6901234567892";
  private static final Pattern STATE =
      Pattern.compile("data-step=\"(\\w+)\"(?:[^>]* data-packed=\"([0-9,]+))?");

  private ShipmentRequested parcel;
  private Packer packer;

  @BeforeEach
  void receiveAParcel() {
    parcel =
        withDetails(
            parcel(new Item(tea, 50), new Item(cup, 1)),
            ShipmentDetails.NONE.withBarcodes(Map.of(tea, List.of(TEA_CODE))));
    receive(parcel);
    packer = new Packer("warehouse:east");
  }

  private String scan(Object code, String packed, Object line) {
    return packer.answerTo(
        "/console/scan",
        Map.of(
            "code",
            code,
            "carrier",
            "SF",
            "shipment",
            parcel.shipmentId(),
            "check",
            true,
            "packed",
            packed,
            "line",
            line));
  }

  /** The screen's step, and what it says is packed: {@code check 1,0}. */
  private static String stateOf(String screen) {
    return STATE
        .matcher(screen)
        .results()
        .findFirst()
        .map(state -> (state.group(1) + " " + Objects.toString(state.group(2), "")).strip())
        .orElseThrow();
  }

  private String number() {
    return Depot.trackingOf(parcel.shipmentId()).trackingNumber();
  }

  @Test
  void aParcelLeavesOnlyOnceEachItemIsInItsBox() {
    assertThat(stateOf(scan(parcel.shipmentId(), "", ""))).isEqualTo("check 0,0");
    assertThat(stateOf(scan(TEA_CODE, "0,0", ""))).isEqualTo("check 1,0");
    assertThat(scan("*51", "1,0", 0)).contains("Too many: the order has 50");
    assertThat(stateOf(scan("*50", "1,0", 0))).isEqualTo("check 50,0");
    assertThat(stateOf(scan(parcel.shipmentId(), "50,0", 0))).isEqualTo("check 50,0");
    assertThat(scan("6920000000005", "50,0", 0)).contains("This is not in the order");
    assertThat(scan(number(), "50,0", 0)).contains("not in the box yet", cup).doesNotContain(tea);
    assertThat(stateOf(scan("*1", "50,0", 1))).isEqualTo("label 50,1");
    assertThat(scan(TEA_CODE, "50,1", 1)).contains("Too many");
    read(parcel).body("status", is("ACCEPTED"));

    assertThat(stateOf(scan(number(), "50,1", 1))).isEqualTo("shipped");
    assertThat(stateOf(scan(number(), "50,1", 1))).isEqualTo("shipped");
  }

  @Test
  void aHoldOrAnAmendmentInTheMiddleOfACheckStopsTheNextScan() {
    receive(hold(parcel, 1, true));
    for (Object code : List.of(TEA_CODE, parcel.shipmentId(), number())) {
      assertThat(scan(code, "1,0", 0))
          .contains("On hold: do not ship")
          .doesNotContain("data-resumes");
    }

    receive(
        new ReplaceRequested(
            parcel, successorOf(parcel, new Item(tea, 1)), new ParcelHold(2, false, null)));
    assertThat(scan(TEA_CODE, "1,0", 0))
        .contains("Print the new slip")
        .doesNotContain("data-resumes");
  }

  @Test
  void nothingIsAskedWithoutBarcodesOrAtADeskThatDoesNotCheck() {
    assertThat(
            stateOf(
                packer.answerTo(
                    "/console/scan", Map.of("code", parcel.shipmentId(), "shipment", ""))))
        .isEqualTo("label");

    parcel = waiting(1).get(0);
    assertThat(stateOf(scan(parcel.shipmentId(), "", ""))).isEqualTo("label");
  }

  @Test
  void aProgramChecksItsScansAndNamesTheSkuOfASharedBarcode() {
    check(Map.of("code", TEA_CODE, "quantity", 49))
        .body("complete", is(false))
        .body("lines.packed", contains(49, 0));
    check(Map.of("code", TEA_CODE, "quantity", 50), Map.of("code", cup)).body("complete", is(true));
    check(Map.of("code", cup), Map.of("code", cup))
        .statusCode(422)
        .body("errors[0].pointer", is("/scans/1/code"));
    check(Map.of("code", "OTHER")).statusCode(422).body("errors[0].code", is("isNotInParcel"));

    parcel =
        withDetails(
            parcel(new Item(tea, 1), new Item(cup, 1)),
            ShipmentDetails.NONE.withBarcodes(
                Map.of(tea, List.of(TEA_CODE), cup, List.of(TEA_CODE))));
    receive(parcel);
    check(Map.of("code", TEA_CODE)).statusCode(422).body("errors[0].code", is("codeIsShared"));
    check(Map.of("code", TEA_CODE, "sku", cup)).body("lines.packed", contains(0, 1));
    assertThat(stateOf(scan(TEA_CODE, "0,0", ""))).isEqualTo("which");
  }

  private ValidatableResponse check(Object... scans) {
    return step(parcel, "check", Map.of("scans", List.of(scans)));
  }
}
