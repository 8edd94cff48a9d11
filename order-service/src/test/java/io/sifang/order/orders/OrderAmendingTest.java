package io.sifang.order.orders;

import static io.sifang.order.orders.World.ASK;
import static io.sifang.order.routing.Fixtures.CHENGDU;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.order.routing.Fixtures.NORTH;
import static io.sifang.order.routing.Fixtures.WEST;
import static io.sifang.order.routing.Hold.Reason.MANUAL;
import static io.sifang.order.routing.Hold.Reason.MARKETPLACE;
import static io.sifang.order.routing.Hold.Reason.NOTE;
import static io.sifang.order.routing.Hold.Reason.NOT_BEFORE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.orders.ChangeOutcome.Refused;
import io.sifang.order.orders.ChangeOutcome.Unchanged;
import io.sifang.order.orders.ChangeOutcome.UnderWay;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.Hold;
import io.sifang.order.warehouses.capacity.Capacity;
import io.sifang.order.warehouses.capacity.Workloads;
import io.sifang.support.text.Phrase;
import io.sifang.testing.Depot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an amendment, a part cancel and a hold do to an order's parcels and their stock. */
class OrderAmendingTest {
  private static final Item TEA = new Item("TEA", 2, "龙井", "L1");
  private static final Item CUP = new Item("CUP", 1, "茶杯", "L2");
  private static final Amendment NEW_PHONE =
      new Amendment(new Recipient("张三", "13900000001"), null, null, null);

  private final World world = new World();

  @Test
  void theLastUnitStaysWithTheOrderWhenItsPhoneChanges() {
    world.stock(EAST, "TEA", 2);
    place(TEA);

    assertThat(amend(NEW_PHONE)).isInstanceOf(UnderWay.class);
    assertThat(world.order.recipient().phone()).isEqualTo("13800000000");
    assertThat(world.order.openRequests()).singleElement().isInstanceOf(ReplaceRequested.class);
    assertThat(amend(NEW_PHONE)).isInstanceOf(Unchanged.class);
    world.answerAll();

    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.request().recipient().equals(NEW_PHONE.recipient()));
    assertThat(world.depots.get(EAST).available()).containsEntry("TEA", 0L);
    assertThat(world.order.status()).isEqualTo(OrderStatus.ACCEPTED);
    assertThat(world.order.revisions().get(0).after()).isEqualTo(NEW_PHONE);
  }

  @Test
  void aReplacementTakesNeitherStockNorOneOfTodaysParcels() {
    world.stock(EAST, "TEA", 4);
    place(TEA);
    AllocationContext today = world.context;
    Instant midnight = today.now().plusSeconds(3_600);
    Workloads workloads = new Workloads(today.capacity().workloads().all(), midnight);
    workloads.startNewDay();
    AllocationContext tomorrow =
        new AllocationContext(
            today.router(),
            new Capacity(workloads, today.capacity().stock()),
            today.releaseCursor(),
            today.locator(),
            today.ids(),
            midnight,
            today.restoreGuard(),
            today.catalogue());

    world.order.amend(NEW_PHONE, NotePolicy.SELLER, ASK, tomorrow);
    assertThat(tomorrow.capacity().stock().of("TEA", EAST).available()).isEqualTo(2);
    world
        .deliverAll(world.order.openRequests().get(0))
        .forEach(event -> world.order.apply(event, tomorrow));

    assertThat(workloads.of(EAST).sentToday()).isZero();
    assertThat(workloads.of(EAST).unshipped()).isEqualTo(1);
  }

  @Test
  void addedUnitsThatTheWarehouseLacksLeaveTheOldParcel() {
    world.stock(EAST, "TEA", 3);
    place(TEA);
    List<Depot.Parcel> before = world.unshipped();

    assertThat(amend(lines(TEA.withQuantity(4)))).isInstanceOf(Refused.class);
    world.depots.get(EAST).available().put("TEA", 0L);
    assertThat(amend(lines(TEA.withQuantity(3)))).isInstanceOf(UnderWay.class);
    world.answerAll();

    assertThat(world.unshipped()).isEqualTo(before);
    assertThat(world.order.items()).containsExactly(TEA);
    assertThat(world.order.status()).isEqualTo(OrderStatus.ACCEPTED);
    assertThat(world.events()).endsWith(OrderEvent.Type.REFUSED);
  }

  @Test
  void unitsThatOnlyAnotherWarehouseHasGetAParcelOfTheirOwn() {
    world.stock(EAST, "TEA", 2);
    world.stock(NORTH, "CUP", 1);
    place(TEA);
    Depot.Parcel first = world.unshipped().get(0);

    amend(lines(TEA, CUP));
    world.answerAll();

    assertThat(world.unshipped()).hasSize(2).contains(first);
  }

  @Test
  void anAddressInAnotherZoneMovesTheGoodsOnlyIfThatWarehouseHasThem() {
    world.stock(EAST, "TEA", 2);
    world.stock(WEST, "TEA", 2);
    place(TEA);

    amend(new Amendment(null, Address.of("北京市海淀区中关村大街27号"), null, null));
    world.answerAll();
    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.request().warehouse().equals(EAST));

    amend(new Amendment(null, Address.of(CHENGDU), null, null));
    world.answerAll();
    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.request().warehouse().equals(WEST));
    assertThat(amend(new Amendment(null, Address.of("老地方"), null, null)))
        .isInstanceOf(Refused.class);
  }

  @Test
  void anOrderTakesItsOldStockBackIfThatOfItsNewZoneHasGoneMeanwhile() {
    world.stock(EAST, "TEA", 2);
    world.stock(WEST, "TEA", 2);
    place(TEA);

    amend(new Amendment(null, Address.of(CHENGDU), null, null));
    world.stock(WEST, "TEA", 0);
    world.answerAll();

    assertThat(world.events()).doesNotContain(OrderEvent.Type.HELD);
    assertThat(world.order.address()).isEqualTo(Address.of(CHENGDU));
    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.request().warehouse().equals(EAST));
  }

  @Test
  void whatHasNotShippedIsAmendedThoughAnotherParcelHas() {
    placeSplit();
    world.happen(EAST, ShipmentStatus.SHIPPED);

    assertThat(amend(lines(CUP))).isInstanceOf(Refused.class);
    amend(NEW_PHONE);
    world.answerAll();

    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.request().recipient().equals(NEW_PHONE.recipient()));
    assertThat(world.order.status()).isEqualTo(OrderStatus.PARTLY_SHIPPED);
  }

  @Test
  void aPartCancelThatLosesToTheScanCancelsOnlyTheRest() {
    placeSplit();
    ShipmentChanged shipped = world.unheard(NORTH, ShipmentStatus.SHIPPED);

    world.order.cancelUnits(List.of(new Item("tea", 1), new Item("CUP", 1)), ASK, world.context);
    world.answerAll();
    world.hear(shipped);

    assertThat(OrderView.of(world.order).cancelledItems()).containsExactly(TEA.withQuantity(1));
    assertThat(world.unshipped().get(0).request().items()).containsExactly(TEA.withQuantity(1));
    assertThat(world.events()).contains(OrderEvent.Type.REFUSED);
  }

  @Test
  void aCancelNamesOneOfTwoLinesWithTheSameSku() {
    Item gift = new Item("TEA", 1, null, "L3");
    place(TEA, gift);

    assertThat(world.order.cancelUnits(List.of(gift.withQuantity(2)), ASK, world.context))
        .isInstanceOf(Refused.class);
    world.order.cancelUnits(List.of(gift), ASK, world.context);
    world.answerAll();
    amend(lines(TEA.withQuantity(3), gift));
    world.answerAll();

    assertThat(OrderView.of(world.order).cancelledItems()).containsExactly(gift);
    assertThat(world.unshipped().get(0).request().items()).containsExactly(TEA.withQuantity(3));
  }

  @Test
  void whatIsThereLeavesAndTheRestFollowsWhenItArrives() {
    world.stock(EAST, "TEA", 1);
    place(TEA, CUP);

    world.order.sendWhatIsThere(ASK, world.context);
    world.answerAll();
    assertThat(world.unshipped().get(0).request().items())
        .containsExactly(TEA.withQuantity(1), CUP);
    assertThat(world.order.hold().reason()).isEqualTo(Hold.Reason.OUT_OF_STOCK);
    assertThat(world.order.sendWhatIsThere(ASK, world.context)).isInstanceOf(Unchanged.class);

    world.stock(EAST, "TEA", 1);
    world.order.route(world.context);
    world.answerAll();
    assertThat(world.unshipped()).hasSize(2);
    assertThat(world.order.status()).isEqualTo(OrderStatus.ACCEPTED);
  }

  @Test
  void anOrderReadsAsHeldOnlyOnceEachWarehouseHasAgreed() {
    placeSplit();

    world.order.hold(MANUAL, ASK, world.context);
    world.deliverAll(world.order.openRequests().get(0)).forEach(world::hear);
    assertThat(OrderView.of(world.order).change().kind()).isEqualTo(PendingChange.Kind.HOLD);
    assertThat(world.order.hold()).isNull();
    world.answerAll();

    assertThat(world.order.hold().reason()).isEqualTo(MANUAL);
    assertThat(OrderView.of(world.order).heldItems()).isEmpty();
  }

  @Test
  void endingOneGroundLeavesTheOthers() {
    world.place(
        new OrderDetails(null, "不要发货！", null, Instant.EPOCH.plusSeconds(60), null, null, null),
        TEA);
    world.order.hold(MARKETPLACE, ASK, world.context);

    world.order.release(NOTE, ASK, world.context);
    assertThat(world.order.hold().reason()).isEqualTo(MARKETPLACE);
    world.order.release("shop:tea", world.context);
    assertThat(world.order.releaseIfDue(world.context)).isInstanceOf(Unchanged.class);

    assertThat(world.order.hold().reason()).isEqualTo(NOT_BEFORE);
    assertThat(world.order.shipments()).isEmpty();
  }

  @Test
  void aHeldOrderThatIsMovedIsHeldThereToo() {
    place(TEA);
    world.order.hold(MANUAL, ASK, world.context);
    world.order.move(NORTH, ASK, world.context);
    world.answerAll();

    assertThat(world.unshipped())
        .singleElement()
        .matches(parcel -> parcel.isHeld() && parcel.request().warehouse().equals(NORTH));
  }

  @Test
  void aReleaseDoesNotFreeTheParcelThatAPartCancelIsAboutToReplace() {
    place(TEA, CUP);
    world.order.hold(MARKETPLACE, ASK, world.context);
    world.answerAll();

    world.order.cancelUnits(List.of(CUP), ASK, world.context);
    world.order.release(MARKETPLACE, ASK, world.context);
    assertThat(world.order.openRequests()).singleElement().isInstanceOf(ReplaceRequested.class);
    world.answerAll();

    assertThat(world.unshipped()).singleElement().matches(parcel -> !parcel.isHeld());
  }

  @Test
  void aCancelThatOvertakesHalfOfAnAmendmentPutsNoUnitsBack() {
    placeSplit();
    List<Item> fewer = List.of(TEA.withQuantity(1), CUP);
    amend(new Amendment(NEW_PHONE.recipient(), null, fewer, null));
    world.order.openRequests().stream()
        .filter(request -> request.warehouse().equals(NORTH))
        .forEach(request -> world.deliverAll(request).forEach(world::hear));

    world.order.cancel(ASK, world.context);
    List<Request> newestFirst = new ArrayList<>(world.order.openRequests());
    Collections.reverse(newestFirst);
    newestFirst.forEach(request -> world.hear(world.deliver(request)));

    assertThat(world.order.status()).isEqualTo(OrderStatus.CANCELLED);
    assertThat(world.order.items()).isEqualTo(fewer);
  }

  @Test
  void aFlagIsNotMistakenForAnEarlierOneThatContainsItsWords() {
    place(TEA);
    for (String why : List.of("Call the buyer first", "Call the buyer", "Call the buyer first")) {
      world.order.flag(
          new ChangeRequest("operator:test", Phrase.verbatim(why), false), world.context);
    }

    assertThat(world.order.attention().english()).isEqualTo("Call the buyer first; Call the buyer");
  }

  /** Warehouses and rebuilt orders keep digests that earlier releases have made. */
  @Test
  void theDigestOfAFirstRequestKeepsItsForm() {
    assertThat(FirstRequest.digestOf(new Recipient("张三", "13800000000"), Address.of(HANGZHOU)))
        .isEqualTo("edb3b7f6c799465f3a2c2c60284883cb000a80859038382dbc66a693a5f12d4a");
  }

  private void place(Item... items) {
    world.place(items);
    world.answerAll();
  }

  private void placeSplit() {
    world.stock(EAST, "TEA", 2);
    world.stock(NORTH, "CUP", 1);
    place(TEA, CUP);
  }

  private ChangeOutcome amend(Amendment amendment) {
    return world.order.amend(amendment, NotePolicy.SELLER, ASK, world.context);
  }

  private static Amendment lines(Item... items) {
    return new Amendment(null, null, List.of(items), null);
  }
}
