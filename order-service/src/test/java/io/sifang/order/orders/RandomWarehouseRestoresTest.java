package io.sifang.order.orders;

import static io.sifang.order.orders.World.ASK;
import static io.sifang.order.orders.World.FORCE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.testing.Depot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * A warehouse goes back in time and is mended. Reports of the history that it lost arrive before,
 * during and after that, or never. The two histories give the same versions to different states.
 */
class RandomWarehouseRestoresTest {
  @Property(tries = 1_000, seed = "16")
  void bothSidesAgreeInTheEndAndWhatMayHaveLeftTwiceIsFlagged(@ForAll Random random) {
    Story story = new Story(new Life(random, random.nextInt(4) == 0 ? FORCE : ASK));

    story.tell();

    story.check();
    Statistics.collect(story.wasContradicted);
    Statistics.coverage(ends -> ends.check(true).count(n -> n > 2));
  }

  private static final class Story {
    private final Life life;
    private final World world;
    private final Random random;
    private final Region restored;
    private final Set<ShipmentChanged> late = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<ShipmentChanged> departures = new ArrayList<>();

    /** Of each SKU, the most that the order was ever asked to have. */
    private final List<Item> mostWanted;

    private boolean correctionIsDue;
    private boolean wasContradicted;

    Story(Life life) {
      this.life = life;
      world = life.world;
      random = life.random;
      restored =
          world.order.shipments().stream()
              .map(Shipment::warehouse)
              .findFirst()
              .orElse(life.regions.get(0));
      mostWanted = new ArrayList<>(world.order.items());
    }

    void tell() {
      world.listener = this::hear;
      live(6);
      Depot backup = world.depots.get(restored).copy();
      live(6);
      world.listener = event -> {};
      live(15);
      world.listener = this::hear;
      List<ShipmentChanged> onTheirWay = restore(backup);
      live(20);
      life.events.addAll(onTheirWay);
      live(20);
      heal();
    }

    void check() {
      life.assertAgreement();
      assertThat(world.order.change()).isNull();
      assertThat(departures)
          .map(event -> world.order.allShipments().reportedBy(event).orElseThrow().status())
          .allMatch(status -> status.hasLeft());
      if (world.order.attention() == null) {
        assertThat(Item.beyond(life.liveInWarehouses(), mostWanted)).isEmpty();
        RandomChangesTest.assertEachUnitHasOnePlace(world.order);
        RandomChangesTest.assertSettled(world);
      }
    }

    private void live(int maxSteps) {
      for (int steps = random.nextInt(maxSteps); steps > 0; steps--) {
        if (random.nextInt(5) == 0) {
          new CustomerService(world, random).changeSomething();
          mostWanted.addAll(Item.beyond(world.order.intendedContent().items(), mostWanted));
        } else if (correctionIsDue && random.nextInt(8) == 0) {
          correct();
        } else {
          life.step();
        }
      }
    }

    /** Returns the reports of the lost history that are yet to arrive. */
    private List<ShipmentChanged> restore(Depot backup) {
      List<ShipmentChanged> lost =
          life.events.stream().filter(event -> event.warehouse().equals(restored)).toList();
      life.events.removeAll(lost);
      world.depots.put(restored, backup);
      someOf(lost).forEach(this::hear);
      // Until it is mended, a warehouse takes its queued requests, but replaces nothing.
      someOf(life.requests).stream()
          .filter(request -> !(request instanceof ReplaceRequested))
          .forEach(request -> life.events.addAll(world.deliverAll(request)));
      someOf(life.events).stream()
          .filter(event -> !event.status().isReleased())
          .forEach(this::hear);
      List<ShipmentRecord> page = world.order.recordsFor(restored);
      if (random.nextBoolean()) {
        // A replica had these in hand when the page was read.
        someOf(lost).forEach(this::hear);
        correctionIsDue = true;
      }
      send(page);
      late.addAll(lost);
      return random.nextBoolean() ? lost : someOf(lost);
    }

    /** As the inbox does. */
    private void hear(ShipmentChanged event) {
      correctionIsDue |= late.contains(event);
      if (event.status().hasLeft()) {
        departures.add(event);
      } else if (late.contains(event)) {
        return;
      }
      assertThat(world.order.hasAskedFor(event)).isTrue();
      if (new OrderRestoration(world.order, world.context).reconcile(event)
          instanceof ChangeOutcome.Refused) {
        wasContradicted = true;
        correctionIsDue = true;
      }
    }

    private void correct() {
      correctionIsDue = false;
      send(world.order.recordsFor(restored));
    }

    private void send(List<ShipmentRecord> records) {
      Depot depot = world.depots.get(restored);
      records.forEach(record -> depot.restore(record).ifPresent(life.events::add));
    }

    /** Every report arrives, and the open requests are sent again, until nothing changes. */
    private void heal() {
      Collections.shuffle(life.events, random);
      int heard = 0;
      for (int round = 0; round == 0 || heard < life.events.size() || correctionIsDue; round++) {
        assertThat(round).as("rounds of correction").isLessThan(10);
        for (; heard < life.events.size(); heard++) {
          hear(life.events.get(heard));
        }
        if (correctionIsDue) {
          correct();
        }
        world.answerAll();
      }
    }

    private <T> List<T> someOf(List<T> all) {
      return all.stream().filter(one -> random.nextInt(3) == 0).toList();
    }
  }
}
