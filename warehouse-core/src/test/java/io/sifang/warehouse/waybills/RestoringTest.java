package io.sifang.warehouse.waybills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.stack.kuaidi100.Misbehaviour;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.Packer;
import io.sifang.warehouse.persistence.EventCounter;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class RestoringTest extends WithWaybills {
  @Inject Event<Epoch.Began> began;
  @Inject Epochs epochs;
  @Inject EventCounter eventCounter;

  @Test
  void aWaybillThatWasVoidedSinceTheBackupIsNeitherPrintedNorShippedWith() {
    ShipmentRequested parcel = waitingParcel();
    String voided = numberFor(parcel);
    String path = pathOf(parcel);
    whileTheHistoryIsLost(() -> voidWaybillOf(parcel));

    assertThat(waybillOf(parcel).getMap("")).containsEntry("state", "UNCONFIRMED");
    assertThat(waybillOf(parcel).getString("label")).isNull();
    asPacker().get(path + "/label").then().statusCode(409);
    order(parcel).statusCode(409).body("code", is("waybillUnconfirmed"));
    ship(parcel, "SF", voided).statusCode(409).body("code", is("waybillUnconfirmed"));
    assertThat(
            new Packer("warehouse:east")
                .page("/console/shipments/" + parcel.shipmentId() + "/waybill"))
        .contains("void-waybill")
        .doesNotContain("print-label");

    voidWaybillOf(parcel);
    String fresh = numberFor(parcel);
    assertThat(provider.liveNumbers()).containsExactly(fresh);
  }

  @Test
  void anOperatorConfirmsTheRestAndACancelStillVoids() {
    List<ShipmentRequested> parcels = waiting(2);
    List<String> numbers = parcels.stream().map(WithWaybills::numberFor).toList();
    whileTheHistoryIsLost(() -> {});
    receive(new CancelRequested(parcels.get(1)));
    awaitState(parcels.get(1), "VOIDED");

    assertThat(new Packer("warehouse:east").page("/console/waybills"))
        .contains(numbers.get(0), "left waybills in doubt")
        .doesNotContain("/waybills/confirm");
    assertThat(new Packer("operator:ops").page("/console/waybills")).contains("Confirm as live: 1");
    confirm(parcels);

    assertThat(waybillOf(parcels.get(0)).getString("changedBy")).isEqualTo("operator:ops");
    assertThat(waybillOf(parcels.get(1)).getString("state")).isEqualTo("VOIDED");
    asPacker().get(pathOf(parcels.get(0)) + "/label").then().statusCode(200);
    ship(parcels.get(0), "SF", numbers.get(0)).statusCode(200);
  }

  @Test
  void aDatabaseFromBeforeTheOrderGetsTheSameWaybillBackInDoubt() {
    ShipmentRequested parcel = waitingParcel();
    provider.setBalance(0);
    order(parcel).statusCode(409);
    provider.setBalance(5);
    String number = numberFor(parcel);
    forgetAllWaybills();

    order(parcel).statusCode(409).body("code", is("waybillUnconfirmed"));
    confirm(List.of(parcel));

    order(parcel).statusCode(200).body("trackingNumber", is(number));
    eventually(() -> asPacker().get(pathOf(parcel) + "/label").statusCode() == 200);
    assertThat(provider.waybills()).hasSize(1);
  }

  @Test
  void anOrderThatWasUnderWayInTheBackupBringsItsWaybillBackInDoubt() {
    ShipmentRequested parcel = waitingParcel();
    provider.misbehave(Misbehaviour.LOSE_ANSWER);
    order(parcel).statusCode(503);
    QuarkusTransaction.requiringNew().run(this::noticeTheRestore);

    provider.recover();
    retryUntil(parcel, "UNCONFIRMED");

    assertThat(provider.waybills()).hasSize(1);
  }

  /** Backs up the waybills, and restores them after the steps. */
  private void whileTheHistoryIsLost(Runnable steps) {
    sql.update(
        "CREATE TABLE backup_waybills AS TABLE waybills; CREATE TABLE backup_labels AS TABLE waybill_labels");
    steps.run();
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              sql.update(
                  """
                  UPDATE event_counter SET latest = latest;
                  DELETE FROM waybill_labels; DELETE FROM waybills;
                  INSERT INTO waybills TABLE backup_waybills;
                  INSERT INTO waybill_labels TABLE backup_labels;
                  DROP TABLE backup_waybills, backup_labels
                  """);
              noticeTheRestore();
            });
  }

  private void noticeTheRestore() {
    eventCounter.lock();
    began.fire(new Epoch.Began(epochs.lock(), true));
  }

  private static void voidWaybillOf(ShipmentRequested parcel) {
    asPacker().post(pathOf(parcel) + "/void").then().statusCode(202);
    awaitState(parcel, "VOIDED");
  }

  private static void confirm(List<ShipmentRequested> parcels) {
    List<String> ids = parcels.stream().map(parcel -> waybillOf(parcel).getString("id")).toList();
    new Packer("operator:ops")
        .send("/console/waybills/confirm", Map.of("waybill", ids))
        .statusCode(204);
  }
}
