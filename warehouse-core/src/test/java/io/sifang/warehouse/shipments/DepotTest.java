package io.sifang.warehouse.shipments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.model.message.StockChanged;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class DepotTest extends InTheWarehouse {
  private final Depot depot = new Depot(EAST);
  private final List<ShipmentChanged> expected = new ArrayList<>();

  private final List<ShipmentRequested> requests = new ArrayList<>();
  private final List<ReplaceRequested> replacements = new ArrayList<>();

  @Inject ShipmentRequests real;

  /** Tea is counted here, and cups are not: some requests say that others count them. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void theWarehouseInMemoryAnswersAsTheRealOneDoes(long seed) {
    Random random = new Random(seed);
    count(tea, 12);
    depot.available().put(tea, 12L);

    takeSteps(20, 160, false, random);
    takeSteps(10, 60, true, random);

    assertThat(events(ShipmentChanged.class))
        .map(DepotTest::gist)
        .containsExactlyElementsOf(expected.stream().map(DepotTest::gist).toList());
    assertThat(expected.stream().map(ShipmentChanged::event).distinct()).hasSize(7);
    List<StockChanged> counts = events(StockChanged.class);
    assertThat(counts.get(counts.size() - 1).stock().get(0).available())
        .isEqualTo(depot.available().get(tea));
  }

  private void takeSteps(int newRequests, int steps, boolean withRestores, Random random) {
    requests.clear();
    Stream.generate(() -> anyRequest(random)).limit(newRequests).forEach(requests::add);
    for (int step = 0; step < steps; step++) {
      ShipmentRequested request = requests.get(random.nextInt(requests.size()));
      if (withRestores && random.nextInt(3) == 0) {
        restoreInBoth(anyRecordOf(request, random));
      } else if (random.nextInt(4) == 0) {
        holdOrReplace(request, random);
      } else {
        takeAnyStep(request, random.nextInt(10));
      }
    }
  }

  private ShipmentRequested anyRequest(Random random) {
    List<List<String>> tracked = List.of(List.of(), List.of(tea), List.of(tea), List.of(tea, cup));
    return request(
        EAST,
        tracked.get(random.nextInt(tracked.size())),
        new Item(tea, random.nextInt(1, 4)),
        new Item(cup, 1));
  }

  private void takeAnyStep(ShipmentRequested request, int dice) {
    if (dice == 0) {
      sendToBoth(new CancelRequested(request));
    } else if (dice < 4 || !depot.parcels().containsKey(request.shipmentId())) {
      sendToBoth(request);
    } else if (dice < 7) {
      ship(request);
      moveInTheDepot(request, ShipmentStatus.SHIPPED, null);
    } else if (dice < 9) {
      deliver(request);
      moveInTheDepot(request, ShipmentStatus.DELIVERED, null);
    } else {
      reject(request);
      moveInTheDepot(request, ShipmentStatus.REJECTED, new Rejection("Damaged", List.of()));
    }
  }

  /** Holds come with any number, as if they had overtaken each other. */
  private void holdOrReplace(ShipmentRequested request, Random random) {
    ParcelHold hold = new ParcelHold(random.nextInt(1, 9), random.nextBoolean(), null);
    int dice = random.nextInt(5);
    if (dice < 2) {
      sendToBoth(new HoldRequested(request, hold));
    } else if (dice == 2 && !replacements.isEmpty()) {
      sendToBoth(replacements.get(random.nextInt(replacements.size())));
    } else {
      ShipmentRequested successor =
          successorOf(
              request, new Item(tea, random.nextInt(1, 7)), new Item(cup, random.nextInt(1, 3)));
      ReplaceRequested replace = new ReplaceRequested(request, successor, dice == 3 ? hold : null);
      sendToBoth(replace);
      replacements.add(replace);
      requests.add(successor);
    }
  }

  private static ShipmentRecord anyRecordOf(ShipmentRequested request, Random random) {
    List<ShipmentStatus> reported =
        List.copyOf(EnumSet.complementOf(EnumSet.of(ShipmentStatus.PENDING)));
    ShipmentStatus status = reported.get(random.nextInt(reported.size()));
    return new ShipmentRecord(
        request,
        status,
        random.nextInt(1, 5),
        0,
        null,
        status.hasLeft() ? Depot.trackingOf(request.shipmentId()) : null,
        status == ShipmentStatus.REJECTED ? Rejection.RESTORED : null,
        random.nextInt(4) == 0 ? ReplaceRequested.CAUSE : null,
        random.nextBoolean()
            ? new ParcelHold(random.nextInt(1, 9), random.nextBoolean(), null)
            : null,
        null,
        null);
  }

  private void restoreInBoth(ShipmentRecord record) {
    QuarkusTransaction.requiringNew().run(() -> real.restore(List.of(record)));
    depot.restore(record).ifPresent(expected::add);
  }

  private void sendToBoth(Request request) {
    receive(request);
    expected.addAll(depot.receiveAll(request));
  }

  /** A packer's step that changes nothing makes no event. */
  private void moveInTheDepot(ShipmentRequested request, ShipmentStatus next, Rejection why) {
    int before = depot.parcels().get(request.shipmentId()).version();
    ShipmentChanged event = depot.move(request.shipmentId(), next, why);
    if (event.version() != before) {
      expected.add(event);
    }
  }

  private static Object gist(ShipmentChanged event) {
    return tuple(
        event.shipmentId(),
        event.orderId(),
        event.status(),
        event.version(),
        event.tracking(),
        event.hold(),
        event.replacement(),
        event.items(),
        event.rejection() == null ? null : event.rejection().lacking());
  }
}
