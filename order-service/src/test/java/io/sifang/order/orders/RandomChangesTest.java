package io.sifang.order.orders;

import static io.sifang.order.orders.World.ASK;
import static io.sifang.order.orders.World.FORCE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Item;
import io.sifang.testing.Depot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Holds, amendments, part cancels and returns race the scan and all other steps of a life. */
class RandomChangesTest {
  @Property(tries = 400, seed = "11")
  void eachUnitIsInExactlyOnePlaceAndNoHeldParcelLeaves(@ForAll Random random) {
    Life life = new Life(random, ASK);
    World world = life.world;
    OrderContent first = world.order.content();
    CustomerService service = new CustomerService(world, random);
    RandomReturns returns = new RandomReturns(life);
    Set<List<Item>> asked = new HashSet<>(List.of(first.items()));
    for (int i = 0; i < 80; i++) {
      if (random.nextInt(5) == 0) {
        life.request(service::changeSomething);
        sometimesSellOutFirst(world, random);
        asked.add(world.order.intendedContent().items());
      } else if (random.nextInt(10) == 0) {
        returns.step();
      } else {
        life.step();
      }
      assertEachUnitHasOnePlace(world.order);
      if (!world.order.allShipments().anyHasLeft()) {
        assertThat(asked).contains(world.order.items());
      }
      assertWarehousesHaveNoMoreThanIsWanted(life);
      assertNothingOutdatedOrHeldCanLeave(world);
      assertThat(world.order.status()).isEqualTo(world.order.derivedStatus());
    }
    life.heal();

    life.assertAgreement();
    assertEachUnitHasOnePlace(world.order);
    assertSettled(world);
    returns.assertNoMoreCameBackThanLeft();
    assertThat(world.order.wasPlacedWith(first, world.context.capacity().stock())).isTrue();
    List.of(
            OrderEvent.Type.REPLACED,
            OrderEvent.Type.PARTLY_CANCELLED,
            OrderEvent.Type.RESUMED,
            OrderEvent.Type.RETURNED)
        .forEach(type -> expectSometimes(type.name(), world.events().contains(type)));
    List.of("holdCameTooLate", "amendmentCameTooLate")
        .forEach(
            code ->
                expectSometimes(
                    code,
                    world.order.newEvents().stream().anyMatch(step -> step.code().equals(code))));
  }

  @Property(tries = 200, seed = "12")
  void forcingAmidChangesEndsInAgreementAndFlagsWhatLeftTwice(@ForAll Random random) {
    Life life = new Life(random, FORCE);
    CustomerService service = new CustomerService(life.world, random);
    for (int i = 0; i < 80; i++) {
      if (random.nextInt(5) == 0) {
        life.request(service::changeSomething);
      } else {
        life.step();
      }
    }
    life.heal();

    life.assertAgreement();
    Order order = life.world.order;
    boolean exceeds = !Item.beyond(life.liveInWarehouses(), order.items()).isEmpty();
    expectSometimes("too many", exceeds);
    assertThat(!exceeds || order.attention() != null).isTrue();
  }

  /** The units that an amendment adds are gone by the time that its request arrives. */
  private static void sometimesSellOutFirst(World world, Random random) {
    PendingRevision revision = world.order.pendingRevision();
    if (revision != null && revision.adds() && random.nextBoolean()) {
      world.depots.values().forEach(depot -> depot.available().replaceAll((sku, units) -> 0L));
    }
  }

  private static void expectSometimes(String what, boolean happened) {
    Statistics.label(what).collect(happened).coverage(ends -> ends.check(true).count(n -> n > 2));
  }

  static void assertEachUnitHasOnePlace(Order order) {
    OrderView view = OrderView.of(order);
    List<Item> placed = new ArrayList<>(view.heldItems());
    placed.addAll(view.cancelledItems());
    view.shipments().stream()
        .filter(parcel -> !parcel.status().isReleased())
        .forEach(parcel -> placed.addAll(parcel.items()));
    assertThat(Item.unitsOf(placed)).isEqualTo(Item.unitsOf(view.items()));
    assertThat(Item.unitsOf(LinePart.of(view).stream().map(part -> part.line().item()).toList()))
        .isEqualTo(Item.unitsOf(view.items()));
  }

  /** While an amendment is under way, a warehouse may have the old lines or the new. */
  private static void assertWarehousesHaveNoMoreThanIsWanted(Life life) {
    Order order = life.world.order;
    List<Item> wanted =
        new ArrayList<>(Item.beyond(order.items(), OrderView.of(order).cancelledItems()));
    wanted.addAll(Item.beyond(order.intendedContent().items(), order.items()));
    assertThat(Item.beyond(life.liveInWarehouses(), wanted)).isEmpty();
  }

  private static void assertNothingOutdatedOrHeldCanLeave(World world) {
    Order order = world.order;
    for (Depot.Parcel parcel : world.unshipped()) {
      if (order.holds().showsGround()) {
        assertThat(parcel.isHeld()).isTrue();
      }
      if (order.change() == null) {
        assertThat(SlipContent.of(parcel.request())).isEqualTo(SlipContent.of(order.content()));
      }
    }
  }

  /** Once every message has arrived, the warehouses have exactly what the order says. */
  static void assertSettled(World world) {
    OrderView view = OrderView.of(world.order);
    boolean hasGround = !world.order.grounds().isEmpty();
    assertThat(view.change()).isNull();
    assertThat(world.order.pendingRevision()).isNull();
    assertThat(view.hold() != null).isEqualTo(hasGround || !view.heldItems().isEmpty());
    assertThat(world.unshipped()).allMatch(parcel -> parcel.isHeld() == hasGround);
    assertThat(world.unshipped().stream().map(parcel -> parcel.request().shipmentId()))
        .containsExactlyInAnyOrderElementsOf(
            Shipments.idsOf(world.order.allShipments().unshipped()));
    assertNothingOutdatedOrHeldCanLeave(world);
  }
}
