package io.sifang.warehouse.shipments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ReplacingTest extends InTheWarehouse {
  private final ShipmentRequested old = request(new Item(tea, 2), new Item(cup, 1));

  @Inject ShipmentRequests requests;

  private ReplaceRequested replacing(Item... items) {
    return new ReplaceRequested(old, successorOf(old, items), null);
  }

  @Test
  void theLastUnitsStayReservedAndOnlyTheNewSlipShips() {
    count(tea, 2);
    count(cup, 1);
    receive(old);
    ReplaceRequested replace = replacing(new Item(tea, 2));
    ShipmentRequested rival = request(new Item(tea, 1));

    receive(replace, rival, replace);
    receive(replace);

    assertThat(List.of(stockOf(tea), stockOf(cup))).containsExactly("2/2", "1/0");
    assertThat(reportsOf(rival)).containsExactly("REJECTED 1");
    assertThat(verdicts()).hasSize(4).containsOnly(verdictOn(replace, true));
    ship(old).statusCode(409).body("code", is("parcelWasReplaced"));
    read(old).body("replacedBy", is(replace.replacement().shipmentId().toString()));
    ship(replace.replacement()).statusCode(200);
    assertThat(stockOf(tea)).isEqualTo("0/0");
  }

  @Test
  void unitsThatStayNeedNoStockEvenAfterACountFoundTooFew() {
    receive(old);
    count(tea, 1);
    ReplaceRequested replace = replacing(new Item(tea, 1), new Item(tea, 1));

    receive(replace);

    assertThat(reportsOf(replace.replacement())).containsExactly("ACCEPTED 1");
    assertThat(stockOf(tea)).isEqualTo("1/2");
  }

  @Test
  void aRefusalLeavesTheOldParcelAndStandsAfterARestock() {
    count(tea, 3);
    count(cup, 1);
    receive(old);
    ReplaceRequested replace = replacing(new Item(tea, 4));

    receive(replace);
    count(tea, 9);
    receive(replace);

    assertThat(reportsOf(replace.replacement())).containsExactly("REJECTED 1", "REJECTED 1");
    assertThat(verdicts()).containsOnly(verdictOn(replace, false));
    assertThat(List.of(stockOf(tea), stockOf(cup))).containsExactly("9/2", "1/1");
    ship(old).statusCode(200);
  }

  @Test
  void aParcelThatHasLeftIsNotReplaced() {
    receive(old);
    ship(old).statusCode(200);
    ReplaceRequested replace = replacing(new Item(tea, 1));

    receive(replace);

    assertThat(verdicts()).containsExactly(verdictOn(replace, false));
    ship(replace.replacement()).statusCode(409);
  }

  @Test
  void aReplacementThatOvertakesTheFirstRequestLeavesOneLiveParcel() {
    count(tea, 5);
    ReplaceRequested replace = replacing(new Item(tea, 3));

    receive(replace);
    receive(old);

    assertThat(reportsOf(old)).containsOnly("CANCELLED 2");
    assertThat(stockOf(tea)).isEqualTo("5/3");
  }

  @Test
  void aCancelOfTheNewParcelThatComesFirstStopsTheReplacement() {
    receive(old);
    ReplaceRequested replace = replacing(new Item(tea, 1));

    receive(new CancelRequested(replace.replacement()));
    receive(replace);

    read(old).body("status", is("ACCEPTED"));
    read(replace.replacement()).body("status", is("CANCELLED"));
  }

  @Test
  void theReplacementOfAHeldParcelIsHeldUntilALaterRelease() {
    receive(new HoldRequested(old, new ParcelHold(3, true, "MANUAL")));
    ReplaceRequested replace = replacing(new Item(tea, 1));

    receive(replace);
    ship(replace.replacement()).statusCode(409).body("code", is("parcelIsHeld"));

    receive(new ReplaceRequested(old, replace.replacement(), new ParcelHold(5, false, null)));
    ship(replace.replacement()).statusCode(200);
  }

  @Test
  void aRestoreThatBringsBackOnlyTheOldParcelsEndStillMakesTheReplacement() {
    count(tea, 5);
    receive(old);
    ReplaceRequested replace = replacing(new Item(tea, 3));
    ShipmentRecord ended =
        new ShipmentRecord(
            old,
            ShipmentStatus.CANCELLED,
            2,
            0,
            null,
            null,
            null,
            null,
            null,
            verdictOn(replace, true),
            null);

    QuarkusTransaction.requiringNew().run(() -> requests.restore(List.of(ended)));
    receive(replace);

    read(replace.replacement()).body("status", is("ACCEPTED"));
    assertThat(stockOf(tea)).isEqualTo("5/3");
  }

  @Test
  void ofAReplacementAndAScanThatRaceOnlyOneParcelCanLeave() {
    for (int round = 0; round < 10; round++) {
      ShipmentRequested raced = request(new Item(tea, 1));
      ShipmentRequested successor = successorOf(raced, new Item(tea, 1));
      receive(raced);

      CompletableFuture<Integer> scan =
          CompletableFuture.supplyAsync(() -> ship(raced).extract().statusCode());
      if (round % 2 == 0) {
        // A call of about the scan's length, so that the replacement is not always first.
        read(raced);
      }
      receive(new ReplaceRequested(raced, successor, null));

      assertThat(List.of(scan.join(), ship(successor).extract().statusCode()))
          .containsExactlyInAnyOrder(200, 409);
    }
  }

  private static Replacement verdictOn(ReplaceRequested replace, boolean made) {
    return new Replacement(
        replace.shipment().shipmentId(), replace.replacement().shipmentId(), made);
  }

  private List<Replacement> verdicts() {
    return events(ShipmentChanged.class).stream()
        .map(ShipmentChanged::replacement)
        .filter(verdict -> verdict != null)
        .toList();
  }
}
