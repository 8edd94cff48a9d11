package io.sifang.order.orders;

import static io.sifang.order.orders.World.ASK;
import static io.sifang.order.orders.World.FORCE;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.NORTH;
import static io.sifang.testing.SampleMessages.plainRecord;
import static io.sifang.testing.SampleMessages.plainRequest;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.OrderSummary;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.RestoreGuard;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.order.warehouses.capacity.WaybillReadiness;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** An order lives, the order database loses it, and the warehouses' records bring it back. */
class OrderRestoreTest {
  private static final Item TEA = new Item("TEA-01", 2);
  private static final Item CUP = new Item("CUP-01", 1);
  private static final Address BEIJING = Address.of("北京市海淀区中关村大街27号");
  private static final int FLOOR = 1_000_000;

  private final World world = new World();

  /** What the warehouses keep, by shipment. */
  private final Map<UUID, ShipmentRecord> kept = new LinkedHashMap<>();

  @Test
  void aMovedOrderIsRoutedNowhereAgain() {
    place(TEA);
    world.order.move(NORTH, ASK, world.context);
    answerAll();

    inEveryOrder(
        rebuilt -> {
          assertThat(shipmentsOf(rebuilt))
              .containsExactlyInAnyOrder("east:CANCELLED", "north:ACCEPTED");
          assertThat(rebuilt.status()).isEqualTo(OrderStatus.ACCEPTED);
          assertThat(rebuilt.openRequests()).isEmpty();
          assertThat(rebuilt.attention()).isNull();
          assertThat(rebuilt.newEvents()).allMatch(event -> event.version() > FLOOR);
        });
  }

  @Test
  void aRebuiltOrderGetsItsParcelsJourneyAndFlagBackAndCanMendTheWarehouseInTurn() {
    place(TEA);
    ShipmentRequested request = kept.values().iterator().next().request();
    Journey stalled =
        new Journey(4, Journey.Stage.IN_TRANSIT, Journey.Incident.STALLED, null, null, List.of());
    ShipmentRecord shipped =
        new ShipmentRecord(
            request,
            ShipmentStatus.SHIPPED,
            2,
            9,
            null,
            new Tracking("SF", "SF1"),
            null,
            null,
            null,
            null,
            stalled);

    Order rebuilt = rebuild(List.of(shipped, shipped));

    assertThat(rebuilt.attention().code()).isEqualTo("parcelStandsStill");
    assertThat(rebuilt.recordsFor(request.warehouse()))
        .map(ShipmentRecord::journey)
        .containsExactly(stalled);
  }

  @Test
  void aMoveWhoseSecondHalfWasLostIsFinishedOnlyOnceEveryWarehouseHasAnswered() {
    place(TEA);
    world.order.move(NORTH, ASK, world.context);
    answerOnce();

    Order rebuilt = rebuild(List.copyOf(kept.values()));
    assertThat(rebuilt.openRequests()).isEmpty();

    assertThat(shipmentsOf(resume(rebuilt))).containsExactly("east:CANCELLED", "north:PENDING");
  }

  @Test
  void aCorrectedOrderKeepsItsNewAddressAndStillKnowsItsFirstRequest() {
    place(TEA);
    OrderContent first =
        new OrderContent(
            world.order.recipient(), world.order.address(), List.of(TEA), OrderDetails.NONE);
    world.order.correct(BEIJING, ASK, world.context);
    answerAll();

    StockHints stock = world.context.capacity().stock();
    inEveryOrder(
        rebuilt -> {
          assertThat(rebuilt.address()).isEqualTo(BEIJING);
          assertThat(rebuilt.openRequests()).isEmpty();
          assertThat(rebuilt.wasPlacedWith(first, stock)).isTrue();
          assertThat(
                  rebuilt.wasPlacedWith(
                      new OrderContent(
                          first.recipient(), BEIJING, first.items(), OrderDetails.NONE),
                      stock))
              .isFalse();
        });
  }

  @Test
  void aCancelThatReachedOneWarehouseRecallsTheOthersPart() {
    placeSplit();
    world.order.cancel(ASK, world.context);
    keep(world.order.openRequests().get(0));

    inEveryOrder(
        rebuilt -> {
          assertThat(rebuilt.status()).isEqualTo(OrderStatus.CANCELLING);
          assertThat(rebuilt.openRequests()).singleElement().isInstanceOf(CancelRequested.class);
        });
  }

  @Test
  void thePartThatNoWarehouseGotIsRoutedAgain() {
    placeSplit();

    Order rebuilt = resume(rebuild(List.of(kept.values().iterator().next())));

    assertThat(rebuilt.items()).containsExactly(TEA, CUP);
    assertThat(rebuilt.openRequests()).singleElement().isInstanceOf(ShipmentRequested.class);
  }

  @Test
  void ofTwoLiveShipmentsWithTheSameGoodsTheOlderIsRecalled() {
    place(TEA);
    world.order.move(NORTH, FORCE, world.context);
    world.order.openRequests().stream()
        .filter(ShipmentRequested.class::isInstance)
        .forEach(this::keep);

    inEveryOrder(
        rebuilt ->
            assertThat(rebuilt.openRequests())
                .singleElement()
                .matches(
                    request ->
                        request instanceof CancelRequested && request.warehouse().equals(EAST)));
  }

  @Test
  void aSplitOrderOfAnEarlierReleaseIsPutTogetherAndFlagged() {
    placeSplit();
    kept.replaceAll((id, record) -> ofAnEarlierRelease(record));

    inEveryOrder(
        rebuilt -> {
          assertThat(rebuilt.items()).containsExactlyInAnyOrder(TEA, CUP);
          assertThat(rebuilt.status()).isEqualTo(OrderStatus.ACCEPTED);
          assertThat(rebuilt.attention()).isNotNull();
        });
  }

  @Test
  void aHiddenRecipientsTokenIsInEachParcelOfASplitAndComesBack() {
    world.recipient = new Recipient("张*", Recipient.HIDDEN, "oaid");
    for (Region region : List.of(EAST, NORTH)) {
      world
          .context
          .capacity()
          .workloads()
          .change(region, load -> load.with(WaybillReadiness.READY));
    }
    placeSplit();

    assertThat(kept.values())
        .allMatch(record -> record.request().recipient().equals(world.recipient));
    inEveryOrder(rebuilt -> assertThat(rebuilt.recipient()).isEqualTo(world.recipient));
  }

  @Test
  void goodsThatAnEarlierReleaseRecalledStay() {
    place(TEA);
    world.order.move(NORTH, ASK, world.context);
    answerOnce();
    kept.replaceAll((id, record) -> ofAnEarlierRelease(record));

    Order rebuilt = resume(rebuild(List.copyOf(kept.values())));

    assertThat(rebuilt.status()).isEqualTo(OrderStatus.CANCELLED);
    assertThat(rebuilt.attention().english()).contains("nobody knows why");
  }

  @Test
  void aParcelThatLeftAfterItWasGivenUpFlagsTheOrderAndStopsItsSuccessor() {
    place(TEA);
    ShipmentRequested first = kept.values().iterator().next().request();
    world.order.move(NORTH, ASK, world.context);
    answerAll();

    new OrderRestoration(world.order, world.context)
        .reconcile(
            plainRecord(
                    first, ShipmentStatus.SHIPPED, 2, 2, null, new Tracking("SF", "1"), null, null)
                .asEvent());

    assertThat(shipmentsOf(world.order)).containsExactly("east:SHIPPED", "north:ACCEPTED");
    assertThat(world.order.attention()).isNotNull();
    assertThat(world.order.openRequests())
        .singleElement()
        .matches(
            request -> request instanceof CancelRequested && request.warehouse().equals(NORTH));
  }

  @Test
  void aCancelThatCameTooLateIsNotLeftOpenByARecordThatComesAgain() {
    place(TEA);
    world.unheard(EAST, ShipmentStatus.SHIPPED);
    world.order.cancel(ASK, world.context);
    answerAll();
    List<ShipmentRecord> records = List.copyOf(kept.values());
    Order rebuilt = resume(rebuild(records));

    records.forEach(new OrderRestoration(rebuilt, world.context)::restore);

    assertThat(rebuilt.status()).isEqualTo(OrderStatus.SHIPPED);
  }

  @Test
  void aCancelThatReplacedAMoveInTheBackupCounts() {
    place(TEA);
    world.order.move(NORTH, ASK, world.context);
    CancelRequested recall = (CancelRequested) world.order.openRequests().get(0);
    keep(new CancelRequested(recall.shipment(), new RecallCause("CANCEL", null, null)));
    pause();

    kept.values()
        .forEach(record -> new OrderRestoration(world.order, world.context).restore(record));

    assertThat(resume(world.order).status()).isEqualTo(OrderStatus.CANCELLED);
  }

  @Test
  void aCorrectionMadeAfterTheRestoreRecallsTheShipmentThatTurnsUpLater() {
    place(TEA);
    ShipmentRecord lost = lostShipmentInTheNorth();
    pause();
    world.order.correct(BEIJING, ASK, world.context);
    answerAll();

    new OrderRestoration(world.order, world.context).restore(lost);

    assertThat(resume(world.order).openRequests())
        .singleElement()
        .isInstanceOfSatisfying(
            CancelRequested.class,
            recall -> {
              assertThat(recall.shipment().shipmentId()).isEqualTo(lost.request().shipmentId());
              assertThat(recall.cause().address()).isEqualTo(BEIJING);
            });
  }

  @Test
  void aCorrectionForcedAfterTheRestoreKeepsItsAddress() {
    place(TEA);
    ShipmentRecord lost = lostShipmentInTheNorth();
    pause();
    world.order.correct(BEIJING, FORCE, world.context);

    new OrderRestoration(world.order, world.context).restore(lost);

    assertThat(world.order.address()).isEqualTo(BEIJING);
  }

  @Test
  void aCancelOfTheTwinStopsTheOrderThatIsRebuiltLater() {
    place(TEA);
    Order older = rebuild(List.copyOf(kept.values()));
    place(TEA);
    world.order.cancel(ASK, world.context);
    answerAll();

    new OrderRestoration(older, world.context).stopDoubleWith(world.order);

    assertThat(older.openRequests()).singleElement().isInstanceOf(CancelRequested.class);
  }

  /** What a move in the lost history has left there. */
  private ShipmentRecord lostShipmentInTheNorth() {
    ShipmentRequested first = kept.values().iterator().next().request();
    ShipmentRequested moved =
        new ShipmentRequested(
            world.context.ids().get(),
            first.orderId(),
            first.shop(),
            first.reference(),
            NORTH,
            NORTH,
            first.recipient(),
            first.address(),
            first.items(),
            List.of(),
            new OrderSummary(world.order.version() + 3, null, null, null),
            null);
    return plainRecord(moved, ShipmentStatus.ACCEPTED, 1, 1, null, null, null, null);
  }

  private void pause() {
    world.order.guardWith(new RestoreGuard(FLOOR, world.order.id(), true));
  }

  private void place(Item... items) {
    world.place(items);
    answerAll();
  }

  private void placeSplit() {
    world.stock(EAST, TEA.sku(), 10);
    world.stock(NORTH, CUP.sku(), 10);
    place(TEA, CUP);
    assertThat(kept).hasSize(2);
  }

  private void answerAll() {
    while (!world.order.openRequests().isEmpty()) {
      answerOnce();
    }
  }

  private void answerOnce() {
    world.order.openRequests().forEach(request -> world.hear(keep(request)));
  }

  private ShipmentChanged keep(Request request) {
    ShipmentChanged event = world.deliver(request);
    CancelRequested cancel = request instanceof CancelRequested recall ? recall : null;
    ShipmentRequested shipment = cancel == null ? (ShipmentRequested) request : cancel.shipment();
    kept.put(
        event.shipmentId(),
        plainRecord(
            shipment,
            event.status(),
            event.version(),
            event.eventNumber(),
            null,
            event.tracking(),
            event.rejection(),
            cancel == null ? null : cancel.cause()));
    return event;
  }

  private static ShipmentRecord ofAnEarlierRelease(ShipmentRecord record) {
    ShipmentRequested full = record.request();
    ShipmentRequested bare =
        plainRequest(
            full.shipmentId(),
            full.orderId(),
            full.shop(),
            full.reference(),
            full.region(),
            full.warehouse(),
            full.recipient(),
            full.address(),
            full.items(),
            List.of());
    return plainRecord(
        bare,
        record.status(),
        record.version(),
        record.eventNumber(),
        null,
        record.tracking(),
        record.rejection(),
        null);
  }

  /** The two records come both ways round, and each twice. */
  private void inEveryOrder(Consumer<Order> check) {
    List<ShipmentRecord> records = List.copyOf(kept.values());
    assertThat(records).hasSize(2);
    for (int first = 0; first < 2; first++) {
      ShipmentRecord one = records.get(first);
      ShipmentRecord other = records.get(1 - first);
      check.accept(resume(rebuild(List.of(one, other, one, other))));
    }
  }

  private Order rebuild(List<ShipmentRecord> records) {
    AllocationContext base = world.context;
    RestoreGuard guard = new RestoreGuard(FLOOR, null, true);
    AllocationContext context =
        new AllocationContext(
            base.router(),
            base.capacity(),
            base.releaseCursor(),
            base.locator(),
            base.ids(),
            base.now(),
            guard,
            base.catalogue());
    Order order = Order.rebuiltFrom(records.get(0).request(), world.order.key(), context);
    order.guardWith(guard);
    records.forEach(record -> new OrderRestoration(order, context).restore(record));
    return order;
  }

  private Order resume(Order order) {
    order.guardWith(new RestoreGuard(FLOOR, null, false));
    order.route(world.context);
    return order;
  }

  private static List<String> shipmentsOf(Order order) {
    return order.shipments().stream()
        .map(shipment -> shipment.warehouse() + ":" + shipment.status())
        .toList();
  }
}
