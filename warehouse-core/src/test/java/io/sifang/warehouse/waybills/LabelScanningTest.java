package io.sifang.warehouse.waybills;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Tracking;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.stack.kuaidi100.Misbehaviour;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class LabelScanningTest extends WithWaybills {
  private static final String SHIPPED = "data-step=\"shipped\"";
  private static final String STOP = "data-step=\"stop\"";

  private Packer packer;

  @BeforeEach
  void signIn() {
    packer = new Packer("warehouse:east");
  }

  private String scan(Object code, Object... more) {
    Map<String, Object> form =
        new HashMap<>(Map.of("code", code, "carrier", "YTO", "shipment", "", "check", true));
    for (int i = 0; i < more.length; i += 2) {
      form.put(more[i].toString(), more[i + 1]);
    }
    return packer.answerTo("/console/scan", form);
  }

  @Test
  void aLabelAloneShipsItsParcelOnceAndWithItsOwnCarrier() {
    ShipmentRequested parcel = waitingParcel();
    String number = numberFor(parcel);

    assertThat(scan(number.toLowerCase(Locale.ROOT))).contains(SHIPPED);

    read(parcel).body("status", is("SHIPPED"), "carrier", is("SF"), "trackingNumber", is(number));
    assertThat(scan(number, "again", true)).contains(SHIPPED);
    assertThat(scan(number)).contains(STOP);
  }

  @Test
  void aLabelStartsTheCheckOfItemsAsASlipDoes() {
    ShipmentRequested parcel =
        withDetails(
            parcel(new Item(tea, 1)),
            ShipmentDetails.NONE.withBarcodes(Map.of(tea, List.of("6901234567892"))));
    receive(parcel);
    String number = numberFor(parcel);

    assertThat(scan(number)).contains("data-step=\"check\"");
    assertThat(scan(number, "again", true)).contains("data-step=\"check\"");
    assertThat(scan(number, "shipment", parcel.shipmentId(), "packed", "0"))
        .contains("not in the box yet");
    assertThat(scan(number, "shipment", parcel.shipmentId(), "packed", "1")).contains(SHIPPED);
    read(parcel).body("carrier", is("SF"));
  }

  @Test
  void theLabelOfAParcelThatMustStayGivesStop() {
    List<ShipmentRequested> parcels = waiting(4);
    List<String> numbers = parcels.stream().map(WithWaybills::numberFor).toList();
    provider.misbehave(Misbehaviour.FAIL);

    receive(
        hold(parcels.get(0), 1, true),
        new CancelRequested(parcels.get(1)),
        new ReplaceRequested(parcels.get(2), successorOf(parcels.get(2), new Item(tea, 2)), null));
    asPacker().post(pathOf(parcels.get(3)) + "/void");

    assertThat(scan(numbers.get(0))).contains(STOP, "On hold");
    assertThat(scan(numbers.get(1))).contains(STOP, "Cancelled");
    assertThat(scan(numbers.get(2))).contains(STOP, "Print the new slip");
    assertThat(scan(numbers.get(3))).contains(STOP, "This label is void");
    assertThat(scan(numbers.get(1), "shipment", waitingParcel().shipmentId())).contains(STOP);
  }

  @Test
  void anotherParcelsLabelIsSharedOnlyOnceThatHasLeft() {
    List<ShipmentRequested> sameBox = waiting(2);
    String number = numberFor(sameBox.get(0));

    assertThat(scan(number, "shipment", sameBox.get(1).shipmentId()))
        .contains(STOP, "belongs to another parcel", sameBox.get(0).reference());
    ship(sameBox.get(0), "ZTO", number).statusCode(409).body("code", is("waybillIsOfCarrier"));

    ship(sameBox.get(0), "SF", number).statusCode(200);
    ship(sameBox.get(1), "SF", number).statusCode(200);
    ship(waitingFor(new Recipient("李四", "13900000000"), "上海市黄浦区南京东路1号"), "SF", number)
        .statusCode(409)
        .body("code", is("trackingNumberInUse"));
  }

  @Test
  void aHiddenRecipientsParcelLeavesOnlyByItsOwnWaybill() {
    ShipmentRequested parcel =
        waitingFor(new Recipient("张*", "138******00", "oaid-1"), "浙江省杭州市西湖区***");
    Tracking typed = Depot.trackingOf(parcel.shipmentId());

    ship(parcel).statusCode(409).body("code", is("waybillOnlyWay"));
    assertThat(scan(typed.trackingNumber(), "shipment", parcel.shipmentId()))
        .contains(STOP, "only by its own waybill");
    asPacker()
        .body(
            Map.of(
                "items",
                List.of(
                    Map.of(
                        "shipmentId",
                        parcel.shipmentId(),
                        "carrier",
                        typed.carrier(),
                        "trackingNumber",
                        typed.trackingNumber()))))
        .post("/shipments/ship")
        .then()
        .body("failed.code", contains("waybillOnlyWay"));

    assertThat(scan(numberFor(parcel))).contains(SHIPPED);
    JsonNode sent = provider.waybills().get(0).request();
    assertThat(List.of(sent.path("oaid").asText(), sent.path("thirdOrderId").asText()))
        .containsExactly("oaid-1", parcel.reference());
    asPacker()
        .body(typed)
        .put("/shipments/" + parcel.shipmentId() + "/tracking")
        .then()
        .statusCode(409);
  }

  @Test
  void slipsAreMaskedWhileThereIsAnAccount() {
    ShipmentRequested parcel =
        withDetails(
            parcel(new Item(tea, 1)),
            new ShipmentDetails("放门口，电话13912345678", "交给张三", null, null, null, null, null));
    receive(parcel);
    String print = "/console/shipments/" + parcel.shipmentId() + "/print";

    assertThat(packer.answerTo(print, Map.of()))
        .contains("张*", "*******0000", "文三路*号", "电话*******5678")
        .doesNotContain("张三", "13800000000", "90号", "13912345678");
    assertThat(packer.page("/console/shipments/" + parcel.shipmentId())).contains("13800000000");

    asOperator().delete("/waybill-account");
    assertThat(packer.answerTo(print, Map.of()))
        .contains("张三", "13800000000", "文三路90号", "13912345678");
  }
}
