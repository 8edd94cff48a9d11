package io.sifang.warehouse.shipments;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.model.message.StockChanged;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ReservingTest extends InTheWarehouse {
  @Test
  void acceptingReservesEveryLineAndReportsTheNewCounts() {
    count(tea, 5);
    ShipmentRequested request = request(new Item(tea, 2), new Item(cup, 9), new Item(tea, 1));

    receive(request);

    assertThat(reportsOf(request)).containsExactly("ACCEPTED 1");
    assertThat(stockOf(tea)).isEqualTo("5/3");
    assertThat(events(StockChanged.class))
        .flatMap(StockChanged::stock)
        .containsExactly(new StockLevel(tea, 5, 0), new StockLevel(tea, 5, 3));
  }

  @Test
  void oneShortLineRejectsTheWholeShipmentAndReservesNothing() {
    count(tea, 5);
    count(cup, 3);

    receive(request(new Item(tea, 1), new Item(cup, 2), new Item(cup, 2)));

    ShipmentChanged answer = events(ShipmentChanged.class).get(0);
    assertThat(answer.status()).isEqualTo(ShipmentStatus.REJECTED);
    assertThat(answer.rejection().lacking()).containsExactly(cup);
    assertThat(answer.stock())
        .containsExactlyInAnyOrder(new StockLevel(tea, 5, 0), new StockLevel(cup, 3, 0));
  }

  @Test
  void ofASkuThatOnlyOtherWarehousesCountThereIsNone() {
    receive(request(EAST, List.of(tea), new Item(tea, 1)));

    ShipmentChanged answer = events(ShipmentChanged.class).get(0);
    assertThat(answer.status()).isEqualTo(ShipmentStatus.REJECTED);
    assertThat(answer.rejection().lacking()).containsExactly(tea);
    assertThat(answer.stock()).as("a count of 0 would bring a removed SKU back").isEmpty();
  }

  @Test
  void withinABatchTheLastUnitsGoToWhoeverFitsFirst() {
    count(tea, 3);

    receive(request(new Item(tea, 2)), request(new Item(tea, 2)), request(new Item(tea, 1)));

    assertThat(events(ShipmentChanged.class))
        .extracting(ShipmentChanged::status)
        .containsExactly(ShipmentStatus.ACCEPTED, ShipmentStatus.REJECTED, ShipmentStatus.ACCEPTED);
    assertThat(stockOf(tea)).isEqualTo("3/3");
  }

  @Test
  void aRepeatIsAnsweredAgainAndReservesOnce() {
    count(tea, 2);
    ShipmentRequested request = request(new Item(tea, 2));

    receive(request, request);
    receive(request);

    assertThat(reportsOf(request)).containsExactly("ACCEPTED 1", "ACCEPTED 1");
    assertThat(stockOf(tea)).isEqualTo("2/2");
  }

  @Test
  void aRejectedRequestStaysRejectedWhenItComesAgainAfterARestock() {
    count(tea, 0);
    ShipmentRequested request = request(new Item(tea, 1));
    receive(request);
    count(tea, 9);

    receive(request);

    assertThat(reportsOf(request)).containsExactly("REJECTED 1", "REJECTED 1");
    assertThat(stockOf(tea)).isEqualTo("9/0");
  }

  @Test
  void aFirstCountReservesForWhatWasAcceptedAndHasNotLeft() {
    ShipmentRequested gone = request(new Item(tea, 7));
    receive(request(new Item(tea, 4)), gone);
    ship(gone).statusCode(200);

    count(tea, 1);

    assertThat(stockOf(tea)).isEqualTo("1/4");
  }

  @Test
  void aCopyOfAnotherWarehousesRequestIsPassedOver() {
    ShipmentRequested copy = request(new Region("west"), List.of(), new Item(tea, 1));

    receive(copy);

    read(copy).statusCode(404);
    assertThat(events()).isEmpty();
  }
}
