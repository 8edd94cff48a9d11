package io.sifang.warehouse.shipments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.is;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class HoldingTest extends InTheWarehouse {
  private final ShipmentRequested request = request(new Item(tea, 2));
  private final HoldRequested hold = new HoldRequested(request, new ParcelHold(4, true, "MANUAL"));
  private final HoldRequested release = new HoldRequested(request, new ParcelHold(6, false, null));

  @Inject Sql sql;
  @Inject ShipmentRequests requests;

  @Test
  void aHeldParcelKeepsItsStockAndLeavesOnlyOnceItIsReleased() {
    count(tea, 5);
    receive(request);

    receive(hold);

    ship(request).statusCode(409).body("code", is("parcelIsHeld"));
    read(request).body("status", is("ACCEPTED")).body("held", is(true));
    assertThat(stockOf(tea)).isEqualTo("5/2");

    receive(release);

    ship(request).statusCode(200);
    assertThat(events(ShipmentChanged.class))
        .map(ShipmentChanged::event)
        .containsExactly("accepted", "held", "resumed", "shipped");
  }

  @Test
  void aHoldThatArrivesAfterItsReleaseHoldsNothing() {
    receive(request);

    receive(release);
    receive(hold, hold);

    read(request).body("held", is(false));
    assertThat(reportsOf(request)).containsExactly("ACCEPTED 1", "ACCEPTED 2", "ACCEPTED 2");
  }

  @Test
  void aHoldThatOvertakesItsRequestReservesOnceAndStays() {
    count(tea, 5);

    receive(hold);
    receive(request);

    ship(request).statusCode(409);
    assertThat(stockOf(tea)).isEqualTo("5/2");
  }

  @Test
  void aHoldThatComesTooLateIsAnsweredWithShippedAndNoHold() {
    receive(request);
    ship(request).statusCode(200);

    receive(hold);

    assertThat(reportsOf(request)).endsWith("SHIPPED 2", "SHIPPED 2");
    assertThat(events(ShipmentChanged.class)).map(ShipmentChanged::hold).containsOnlyNulls();
  }

  @Test
  void aHeldParcelCanStillBeCancelled() {
    count(tea, 5);
    receive(hold);

    receive(new CancelRequested(request));

    read(request).body("status", is("CANCELLED")).body("held", is(false));
    assertThat(stockOf(tea)).isEqualTo("5/0");
  }

  @Test
  void theDatabaseRefusesTheScanOfAReplicaThatKnowsNoHolds() {
    receive(hold);

    assertThatThrownBy(
            () ->
                sql.update(
                    "UPDATE shipments SET status = 'SHIPPED' WHERE id = ?", request.shipmentId()))
        .hasStackTraceContaining("held_parcels_stay");
  }

  @Test
  void aRestoredWarehouseGetsItsHoldsAndReleasesBack() {
    receive(request);

    restore(2, hold.hold());
    ship(request).statusCode(409).body("code", is("parcelIsHeld"));

    restore(3, release.hold());
    ship(request).statusCode(200);
  }

  @Test
  void aHoldThatTheOrderServiceHasNotHeardOfOutlivesItsRecord() {
    receive(hold);

    restore(2, null);

    read(request).body("held", is(true)).body("version", is(3));
  }

  @Test
  void aHoldThatCameBeforeTheMendingKeepsItsStockAndOutranksTheLostVersions() {
    count(tea, 5);
    receive(hold);

    restore(7, new ParcelHold(3, false, null));

    read(request).body("held", is(true)).body("version", is(8));
    assertThat(stockOf(tea)).isEqualTo("5/2");
  }

  /** Subscribers keep the highest version, which would otherwise say that the parcel waits. */
  @Test
  void anEndWithALowerVersionThanTheHoldsThatCameBeforeTheMendingIsReportedAgain() {
    receive(hold);
    receive(release);

    restore(ShipmentStatus.REJECTED, 1, null);

    assertThat(reportsOf(request)).endsWith("ACCEPTED 3", "REJECTED 4");
  }

  private void restore(int version, ParcelHold confirmed) {
    restore(ShipmentStatus.ACCEPTED, version, confirmed);
  }

  private void restore(ShipmentStatus status, int version, ParcelHold confirmed) {
    Rejection rejection = status == ShipmentStatus.REJECTED ? Rejection.RESTORED : null;
    ShipmentRecord record =
        new ShipmentRecord(
            request, status, version, 0, null, null, rejection, null, confirmed, null, null);
    QuarkusTransaction.requiringNew().run(() -> requests.restore(List.of(record)));
  }
}
