package io.sifang.order.orders;

import static io.sifang.model.ShipmentStatus.DELIVERED;
import static io.sifang.model.ShipmentStatus.REJECTED;
import static io.sifang.model.ShipmentStatus.SHIPPED;
import static io.sifang.order.orders.World.ASK;
import static io.sifang.order.orders.World.FORCE;
import static io.sifang.order.routing.Fixtures.CHENGDU;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.order.routing.Fixtures.NORTH;
import static io.sifang.order.routing.Fixtures.SOUTH;
import static io.sifang.order.routing.Fixtures.WEST;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.orders.OrderView.LineUnits;
import io.sifang.order.orders.OrderView.ShipmentView;
import io.sifang.order.routing.Hold;
import io.sifang.support.text.Phrase;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.junit.jupiter.api.Test;

class OrderLifeTest {
  private static final Item TEA = new Item("TEA-01", 2);
  private static final Item CUP = new Item("CUP-01", 1);

  private final World world = new World();

  @Test
  void aCancelThatReplacesAMoveTellsTheWarehouseSo() throws IllegalAccessException {
    world.place(new Item("A", 1));
    world.answerAll();
    world.order.move(NORTH, ASK, world.context);
    Shipment recalled = world.order.shipments().get(0);
    // As when the order is loaded again: the move's recall has been sent.
    FieldUtils.writeField(recalled, "newlyAsked", false, true);

    world.order.cancel(ASK, world.context);

    assertThat(world.order.newRequests())
        .singleElement()
        .matches(request -> ((CancelRequested) request).cause().cancels());
  }

  @Test
  void aRejectedOrderTriesEachWarehouseOnceByDistance() {
    accepted();
    for (Region region : List.of(EAST, SOUTH, NORTH, WEST)) {
      assertThat(liveRegions()).containsExactly(region);
      world.happen(region, REJECTED);
      world.answerAll();
    }
    assertThat(world.order.hold().reason()).isEqualTo(Hold.Reason.NO_WAREHOUSE);

    assertThat(world.order.cancel(ASK, world.context)).isEqualTo(new ChangeOutcome.Done());
    assertThat(world.order.status()).isEqualTo(OrderStatus.CANCELLED);
  }

  @Test
  void theFirstWarehouseLetsGoBeforeTheSecondIsAsked() {
    accepted();
    assertThat(world.order.move(WEST, ASK, world.context)).isEqualTo(new ChangeOutcome.UnderWay());
    assertThat(world.order.move(WEST, ASK, world.context)).isEqualTo(new ChangeOutcome.Unchanged());

    assertThat(liveRegions()).containsExactly(EAST);
    assertRefused(world.order.move(NORTH, ASK, world.context), "under way: MOVE");
    world.answerAll();
    assertThat(liveRegions()).containsExactly(WEST);
    assertThat(world.events()).containsOnlyOnce(OrderEvent.Type.MOVE_ASKED);
  }

  @Test
  void aCorrectionThatComesTooLateKeepsTheAddressThatWasShippedTo() {
    accepted();
    world.unheard(EAST, SHIPPED);
    world.order.correct(Address.of(CHENGDU), ASK, world.context);
    world.answerAll();

    assertThat(world.order.status()).isEqualTo(OrderStatus.SHIPPED);
    assertThat(world.order.address().text()).isEqualTo(HANGZHOU);
    assertThat(world.events()).endsWith(OrderEvent.Type.REFUSED);
    assertRefused(world.order.cancel(ASK, world.context), "is SHIPPED");
  }

  @Test
  void aCancelReplacesAMove() {
    accepted();
    world.order.move(WEST, ASK, world.context);
    world.order.cancel(ASK, world.context);
    assertThat(world.order.status()).isEqualTo(OrderStatus.CANCELLING);

    world.answerAll();
    assertThat(world.order.status()).isEqualTo(OrderStatus.CANCELLED);
    assertThat(world.depots.get(WEST).parcels()).isEmpty();
  }

  @Test
  void aParcelThatShippedAfterAllAddsToTheReasonsOfAFlag() {
    accepted();
    ShipmentChanged late = world.unheard(EAST, SHIPPED);
    world.order.flag(
        new ChangeRequest("shop:tea", Phrase.verbatim("Ring the buyer"), false), world.context);
    world.order.move(NORTH, FORCE, world.context);

    world.hear(late);

    assertThat(world.order.attention())
        .asString()
        .contains("Ring the buyer", "east had shipped after all");
  }

  @Test
  void aForcedMoveTakesAWaitingCorrectionAlongAndFlagsWhatShippedAfterAll() {
    accepted();
    ShipmentChanged late = world.unheard(EAST, SHIPPED);
    world.order.correct(Address.of(CHENGDU), ASK, world.context);
    world.order.move(NORTH, FORCE, world.context);

    assertThat(liveRegions()).containsExactly(NORTH);
    assertThat(world.order.address().text()).isEqualTo(CHENGDU);
    assertThat(world.order.attention()).isNull();

    world.hear(late);
    assertThat(world.order.attention()).asString().contains("east had shipped after all");

    world.order.cancel(ASK, world.context);
    world.answerAll();
    assertThat(liveRegions()).containsExactly(EAST);
    assertThat(world.order.status()).isEqualTo(OrderStatus.SHIPPED);
    assertThat(world.context.capacity().workloads().of(EAST).sentToday()).isOne();
  }

  @Test
  void aSplitOrderIsShippedOnceEveryParcelIs() {
    split();
    world.happen(EAST, SHIPPED);
    assertThat(world.order.status()).isEqualTo(OrderStatus.PARTLY_SHIPPED);
    world.happen(SOUTH, SHIPPED);
    world.happen(EAST, DELIVERED);
    assertThat(world.order.status()).isEqualTo(OrderStatus.SHIPPED);
    world.happen(SOUTH, DELIVERED);
    assertThat(world.order.status()).isEqualTo(OrderStatus.DELIVERED);
  }

  @Test
  void oneParcelShippedAndTheOtherCancelledIsShipped() {
    split();
    world.happen(EAST, SHIPPED);
    world.order.cancel(ASK, world.context);
    world.answerAll();

    assertThat(world.order.status()).isEqualTo(OrderStatus.SHIPPED);
    assertThat(OrderView.of(world.order).cancelledItems()).containsExactly(CUP);
  }

  @Test
  void oneParcelShippedAndTheOtherWithoutAWarehouseIsOnHold() {
    split();
    world.happen(EAST, SHIPPED);
    world.happen(SOUTH, REJECTED);

    assertThat(world.order.status()).isEqualTo(OrderStatus.ON_HOLD);
    assertThat(OrderView.of(world.order).heldItems()).containsExactly(CUP);
  }

  @Test
  void aSplitOrderThatTurnsOutOfStockReservesNothingAndMayComeBack() {
    world.stock(EAST, TEA.sku(), 2);
    world.stock(SOUTH, CUP.sku(), 1);
    world.depots.get(SOUTH).available().put(CUP.sku(), 0L);
    world.place(TEA, CUP);
    world.answerAll();

    assertThat(world.order.hold().skus()).containsExactly(CUP.sku());
    assertThat(liveRegions()).isEmpty();
    assertThat(world.depots.get(EAST).available()).containsEntry(TEA.sku(), 2L);

    world.stock(SOUTH, CUP.sku(), 1);
    world.order.route(world.context);
    assertThat(liveRegions()).containsExactly(EAST, SOUTH);
  }

  @Test
  void aMoveRespectsStock() {
    split();
    assertRefused(world.order.move(EAST, ASK, world.context), "east lacks CUP-01");
  }

  @Test
  void twoLinesOfOneSkuKeepTheirNumbersThroughASplitAndAReroute() {
    world.stock(EAST, TEA.sku(), 1);
    world.stock(SOUTH, TEA.sku(), 2);
    world.place(TEA, TEA.withQuantity(1));
    world.answerAll();
    assertThat(liveLines())
        .isEqualTo(Map.of(EAST, List.of(new LineUnits(2, 1)), SOUTH, List.of(new LineUnits(1, 2))));

    world.stock(WEST, TEA.sku(), 1);
    world.happen(EAST, REJECTED);
    assertThat(liveLines())
        .isEqualTo(Map.of(WEST, List.of(new LineUnits(2, 1)), SOUTH, List.of(new LineUnits(1, 2))));
  }

  private Map<Region, List<LineUnits>> liveLines() {
    return OrderView.of(world.order).shipments().stream()
        .filter(shipment -> !shipment.status().isReleased())
        .collect(toMap(ShipmentView::region, ShipmentView::lines));
  }

  private static void assertRefused(ChangeOutcome outcome, String reason) {
    assertThat(outcome)
        .isInstanceOfSatisfying(
            ChangeOutcome.Refused.class,
            refused -> assertThat(refused.reason().english()).contains(reason));
  }

  private void accepted() {
    world.place(TEA);
    world.answerAll();
    assertThat(world.order.status()).isEqualTo(OrderStatus.ACCEPTED);
  }

  private void split() {
    world.stock(EAST, TEA.sku(), 2);
    world.stock(SOUTH, CUP.sku(), 1);
    world.place(TEA, CUP);
    world.answerAll();
    assertThat(liveRegions()).containsExactly(EAST, SOUTH);
  }

  private List<Region> liveRegions() {
    return world.order.shipments().stream()
        .filter(shipment -> !shipment.status().isReleased())
        .map(shipment -> shipment.region())
        .toList();
  }
}
