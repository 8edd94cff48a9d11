package io.sifang.chaos.check;

import static io.sifang.chaos.check.Finding.Kind.ALTERED;
import static io.sifang.chaos.check.Finding.Kind.DOUBLED;
import static io.sifang.chaos.check.Finding.Kind.LOST;
import static io.sifang.chaos.check.Finding.Kind.MISCOUNTED;
import static io.sifang.chaos.check.Finding.Kind.MISPLACED;
import static io.sifang.chaos.check.Finding.Kind.ORPHANED;
import static io.sifang.chaos.check.Finding.Kind.PARKED;
import static io.sifang.chaos.check.Finding.Kind.STUCK;
import static io.sifang.chaos.check.World.LABEL;
import static io.sifang.chaos.check.World.NOON;
import static io.sifang.chaos.check.World.teas;
import static io.sifang.chaos.ledger.Step.Kind.AMEND;
import static io.sifang.chaos.ledger.Step.Kind.CANCEL;
import static io.sifang.chaos.ledger.Step.Kind.CANCEL_PART;
import static io.sifang.chaos.ledger.Step.Kind.CORRECT;
import static io.sifang.chaos.ledger.Step.Kind.HOLD;
import static io.sifang.chaos.ledger.Step.Kind.MOVE;
import static io.sifang.chaos.ledger.Step.Kind.REJECT;
import static io.sifang.chaos.ledger.Step.Kind.RELEASE;
import static io.sifang.chaos.ledger.Step.Kind.RETURN;
import static io.sifang.chaos.ledger.Step.Kind.SEEN_HELD;
import static io.sifang.chaos.ledger.Step.Kind.SHIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.sifang.chaos.check.Finding.Kind;
import io.sifang.chaos.check.Snapshot.Order;
import io.sifang.chaos.check.Snapshot.Sent;
import io.sifang.chaos.check.Snapshot.Stored;
import io.sifang.chaos.ledger.Label;
import io.sifang.chaos.ledger.Ledger.Pause;
import io.sifang.chaos.ledger.Poison;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
  private static final Label AMENDED = LABEL.withPhone("13900000000");

  @ParameterizedTest(name = "{argumentSetName}")
  @MethodSource
  void itFinds(Kind breach, World world) {
    assertThat(world.findings()).containsExactly(breach);
  }

  @Test
  void aRejectByStaffAfterOneForWantOfStockBarsNoWarehouse() {
    assertThat(after(w -> backAtEast(true, w)).findings()).isEmpty();
  }

  static Stream<Arguments> itFinds() {
    return Stream.of(
        finds(LOST, "a lost order", w -> {}),
        finds(LOST, "a lost shipment", w -> w.order("ACCEPTED").sent("east", "ACCEPTED", 3)),
        finds(LOST, "a lost unit", w -> w.order("ACCEPTED").shipment("east", "ACCEPTED", 2)),
        finds(LOST, "a cancel that nobody asked for", w -> w.order("CANCELLED")),
        finds(LOST, "a lost scan", w -> atEast(w).confirmed(SHIP, "east")),
        finds(LOST, "a lost cancel", w -> atEast(w).confirmed(CANCEL, "")),
        finds(LOST, "a lost move", w -> atEast(w).confirmed(MOVE, "west")),
        finds(LOST, "a lost correction", w -> atEast(w).confirmed(CORRECT, "elsewhere")),
        finds(DOUBLED, "a doubled shipment", w -> atEast(w).stored("south", "ACCEPTED", 3)),
        finds(DOUBLED, "a doubled order", w -> atEast(w).databases.orders().add(twin())),
        finds(MISPLACED, "a misplaced shipment", w -> at("south", w)),
        finds(MISPLACED, "a reject that went too far", w -> at("west", rejectedByEast(w))),
        finds(MISPLACED, "a return to staff who rejected", w -> backAtEast(false, w)),
        finds(MISPLACED, "a pause that was over", w -> at("south", eastPausedUntil(-1, w))),
        finds(STUCK, "an unanswered request", w -> w.order("ROUTED").sent("east", "PENDING", 3)),
        finds(STUCK, "a hold of a good address", w -> w.held("ON_HOLD", "UNKNOWN_ADDRESS")),
        finds(STUCK, "a hold with warehouses to spare", w -> w.held("ON_HOLD", "NO_WAREHOUSE")),
        finds(STUCK, "a hold with stock to spare", w -> outOfStock(w).stock("west", 3, 3, 0)),
        finds(STUCK, "a lost event", w -> scanned(w).order("ACCEPTED").sent("east", "ACCEPTED", 3)),
        finds(
            STUCK, "a stale status", w -> scanned(w).order("ACCEPTED").sent("east", "SHIPPED", 3)),
        finds(ALTERED, "another address", w -> relabel(atEast(w))),
        finds(ALTERED, "no scan", w -> w.order("SHIPPED").shipment("east", "SHIPPED", 3)),
        finds(ORPHANED, "a stray shipment", w -> atEast(w).databases.stored().add(orphan())),
        finds(MISCOUNTED, "a leaked reservation", w -> atEast(w).stock("east", 9, 9, 4)),
        finds(MISCOUNTED, "a doubled supply", w -> atEast(w).stock("east", 9, 18, 3)),
        finds(MISCOUNTED, "an oversold shelf", w -> atEast(w).stock("east", 2, 2, 3)),
        finds(
            LOST, "an order that a warehouse had seen before a restore", w -> w.restored("other")),
        finds(
            DOUBLED,
            "goods in two warehouses after a restore",
            w -> atEast(w.restored("order")).stored("south", "SHIPPED", 3)),
        finds(
            LOST,
            "a scan that was reported before a restore",
            w -> atEast(w).confirmed(SHIP, "east").warehouseRestored("other", 0)),
        finds(
            MISCOUNTED,
            "a reservation that a restore forgot",
            w -> atEast(w).stock("east", 9, 9, 0).warehouseRestored("other", 5)),
        finds(
            MISCOUNTED,
            "a count that is off by more than was unheard",
            w -> atEast(w).stock("east", 9, 3, 3).warehouseRestored("other", 5)),
        finds(LOST, "a lost hold", w -> atEast(w).confirmed(HOLD, "")),
        finds(LOST, "a lost release", w -> heldAtEast(w).confirmed(RELEASE, "")),
        finds(LOST, "a scan of what read as held", w -> shipped(w).confirmed(SEEN_HELD, "east")),
        finds(
            STUCK,
            "a hold that the warehouse lacks",
            w ->
                w.restored("order")
                    .confirmed(HOLD, "")
                    .held("ON_HOLD", "MANUAL")
                    .shipment("east", "ACCEPTED", 3)),
        finds(
            STUCK,
            "a parcel that is held for no order",
            w ->
                w.order("ACCEPTED")
                    .sent("east", "ACCEPTED", 3)
                    .stored("east", "ACCEPTED", 3, LABEL, true)),
        finds(
            STUCK,
            "a hold that nobody asked for",
            w ->
                w.held("ON_HOLD", "MANUAL")
                    .sent("east", "ACCEPTED", 3)
                    .stored("east", "ACCEPTED", 3, LABEL, true)),
        finds(LOST, "a lost amendment", w -> atEast(w).confirmed(AMEND, AMENDED.phone(), 4)),
        finds(
            LOST,
            "an added unit that is nowhere",
            w ->
                amended(w)
                    .sent("east", "ACCEPTED", 3)
                    .stored("east", "ACCEPTED", 3, AMENDED, false)),
        finds(
            ALTERED,
            "a waiting parcel with the old phone",
            w -> amended(w).shipment("east", "ACCEPTED", 4)),
        finds(
            DOUBLED,
            "an old parcel beside its replacement",
            w ->
                amended(w)
                    .stored("east", "SHIPPED", 3)
                    .stored("south", "ACCEPTED", 4, AMENDED, false)),
        finds(LOST, "a lost part cancel", w -> atEast(w).confirmed(CANCEL_PART, "", 2)),
        finds(
            DOUBLED,
            "a cancelled unit that is still in a parcel",
            w ->
                w.confirmed(CANCEL_PART, "", 2)
                    .revised("ACCEPTED", 2, LABEL)
                    .shipment("east", "ACCEPTED", 3)),
        finds(
            ALTERED,
            "a unit that left and counts as cancelled",
            w -> scanned(w).confirmed(CANCEL_PART, "", 2).revised("SHIPPED", 2, LABEL)),
        finds(LOST, "a lost return", w -> shipped(w).confirmed(RETURN, "east", 3)),
        finds(STUCK, "a return that the order lacks", w -> shipped(w).entered("west", 3)),
        finds(
            DOUBLED,
            "more back than left",
            w -> shipped(w).returned("east", 2).returned("west", 2)),
        finds(
            MISCOUNTED,
            "a return that was shelved twice",
            w -> shipped(w).returned("east", 2).stock("east", 9, 10, 0)),
        finds(LOST, "an order that was answered after a restore", World::restoredDuringTheCall),
        finds(PARKED, "a good message", w -> park(atEast(w), List.of("{\"id\": 1}"))));
  }

  @ParameterizedTest(name = "{argumentSetName}")
  @MethodSource
  void itPasses(World world) {
    assertThat(world.findings()).isEmpty();
  }

  static Stream<Arguments> itPasses() {
    return Stream.of(
        passes("an order in its warehouse", CheckerTest::atEast),
        passes("the next nearest after a reject", w -> at("south", rejectedByEast(w))),
        passes("the next nearest during a pause", w -> at("south", eastPausedUntil(1, w))),
        passes("a move", w -> at("west", w.confirmed(MOVE, "west"))),
        passes("a cancel", w -> w.confirmed(CANCEL, "").order("CANCELLED")),
        passes(
            "a cancel that the scan beat",
            w -> scanned(w).confirmed(CANCEL, "").order("SHIPPED").sent("east", "SHIPPED", 3)),
        passes("a hold for want of stock", w -> outOfStock(w).stock("west", 2, 2, 0)),
        passes(
            "a split order, half shipped",
            w ->
                w.order("PARTLY_SHIPPED")
                    .confirmed(SHIP, "east")
                    .shipment("east", "SHIPPED", 1)
                    .stock("east", 1, 0, 0)
                    .shipment("west", "ACCEPTED", 2)
                    .stock("west", 5, 5, 2)),
        passes(
            "a parcel of a SKU whose first count only the lost database knew",
            w -> {
              w.ledger.supplied("west", World.teas(9));
              atEast(w)
                  .warehouseRestored("other", 3)
                  .databases
                  .stock()
                  .add(new Snapshot.Stock("west", "TEA", 9, 0));
            }),
        passes("an order that only the lost database knew", w -> w.restored("order")),
        passes(
            "a scan and a count that only the lost database knew",
            w ->
                atEast(w)
                    .confirmed(SHIP, "east")
                    .stock("east", 9, 4, 3)
                    .warehouseRestored("east", 5)),
        passes("a held parcel", w -> heldAtEast(w)),
        passes("a hold that the scan beat", w -> shipped(w).confirmed(HOLD, "")),
        passes(
            "an amendment",
            w ->
                amended(w)
                    .sent("east", "ACCEPTED", 4)
                    .stored("east", "ACCEPTED", 4, AMENDED, false)),
        passes(
            "an amendment that the scan beat",
            w -> shipped(w).confirmed(AMEND, AMENDED.phone(), 4)),
        passes(
            "a part cancel",
            w ->
                w.confirmed(CANCEL_PART, "", 2)
                    .revised("ACCEPTED", 2, LABEL)
                    .shipment("east", "ACCEPTED", 2)),
        passes(
            "a return to another warehouse",
            w ->
                shipped(w)
                    .confirmed(RETURN, "east", 2)
                    .returned("west", 2)
                    .stock("east", 9, 6, 0)
                    .stock("west", 1, 3, 0)),
        passes("parked poison", w -> park(atEast(w), Poison.BODIES)));
  }

  private static World atEast(World world) {
    return at("east", world);
  }

  private static World at(String warehouse, World world) {
    return world.order("ACCEPTED").shipment(warehouse, "ACCEPTED", 3);
  }

  private static World scanned(World world) {
    return world.confirmed(SHIP, "east").stored("east", "SHIPPED", 3);
  }

  private static World shipped(World world) {
    return scanned(world).order("SHIPPED").sent("east", "SHIPPED", 3);
  }

  private static World heldAtEast(World world) {
    return world
        .confirmed(HOLD, "")
        .held("ON_HOLD", "MANUAL")
        .sent("east", "ACCEPTED", 3)
        .stored("east", "ACCEPTED", 3, LABEL, true);
  }

  private static World amended(World world) {
    return world.confirmed(AMEND, AMENDED.phone(), 4).revised("ACCEPTED", 4, AMENDED);
  }

  private static World rejectedByEast(World world) {
    return world.confirmed(REJECT, "east").shipment("east", "REJECTED", 3);
  }

  private static World backAtEast(boolean lackedStock, World world) {
    world.databases.sent().add(new Sent("first", "order", "east", "REJECTED", teas(3)));
    world
        .databases
        .stored()
        .add(new Stored("first", "order", "east", "REJECTED", teas(3), LABEL, lackedStock, false));
    return at("east", world.confirmed(REJECT, "first"));
  }

  private static World outOfStock(World world) {
    return world.held("ON_HOLD", "OUT_OF_STOCK");
  }

  private static World eastPausedUntil(int secondsAfterPlacing, World world) {
    world.ledger.paused(
        new Pause("east", NOON.minusSeconds(60), NOON.plusSeconds(secondsAfterPlacing)));
    return world;
  }

  private static void relabel(World world) {
    world
        .databases
        .stored()
        .set(
            0,
            new Stored(
                "east", "order", "east", "ACCEPTED", teas(3), LABEL.to("elsewhere"), false, false));
  }

  private static Order twin() {
    return new Order("twin", LABEL, teas(3), "ROUTED", null);
  }

  private static Stored orphan() {
    return new Stored("orphan", "unknown", "east", "ACCEPTED", teas(1), LABEL, false, false);
  }

  private static Arguments finds(Kind breach, String name, Consumer<World> story) {
    return argumentSet(name, breach, after(story));
  }

  private static Arguments passes(String name, Consumer<World> story) {
    return argumentSet(name, after(story));
  }

  private static World after(Consumer<World> story) {
    World world = new World();
    story.accept(world);
    return world;
  }

  private static void park(World world, List<String> bodies) {
    bodies.forEach(
        body -> world.databases.parked().add(new Snapshot.Parked(body, "Unprocessable")));
  }
}
