package io.sifang.order.recovery;

import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.recovery.persistence.LateReports;
import io.sifang.order.warehouses.registry.WarehouseRegistry;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.recovery.persistence.PeerMarks;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Keeps what the warehouses' reports show about the history of their databases and of this one. */
@Singleton
public class Evidence {
  private final PeerMarks marks;
  private final Comparisons comparisons;
  private final LateReports lateReports;
  private final Outbox outbox;
  private final WarehouseRegistry registry;
  private final Comparer comparer;

  Evidence(
      PeerMarks marks,
      Comparisons comparisons,
      LateReports lateReports,
      Outbox outbox,
      WarehouseRegistry registry,
      Comparer comparer) {
    this.marks = marks;
    this.comparisons = comparisons;
    this.lateReports = lateReports;
    this.outbox = outbox;
    this.registry = registry;
    this.comparer = comparer;
  }

  public Origins originsOf(List<Sighting> batch) {
    return new Origins(batch, marks, lateReports);
  }

  /** In the transaction that acts on the reports. */
  public void record(Origins origins, Discrepancies found) {
    Map<Region, List<Sighting>> byWarehouse = new TreeMap<>(Comparator.comparing(Region::name));
    for (Sighting sighting : origins.batch()) {
      byWarehouse
          .computeIfAbsent(sighting.report().warehouse(), region -> new ArrayList<>())
          .add(sighting);
    }
    byWarehouse.forEach(
        (warehouse, sightings) -> {
          List<UUID> superseded = keepMarks(warehouse, sightings);
          List<ShipmentChanged> toCorrect = lateAmong(sightings, superseded, origins);
          toCorrect.addAll(sentBy(warehouse, found.contradicting()));
          if (!toCorrect.isEmpty()) {
            lateReports.add(warehouse, toCorrect);
            comparisons.prompt(warehouse);
          }
          takeHeartbeatsAndAnswers(warehouse, sightings);
          sentBy(warehouse, found.unexplained()).stream()
              .mapToLong(ShipmentChanged::eventNumber)
              .min()
              .ifPresent(number -> fetchFrom(warehouse, number));
        });
  }

  private static List<ShipmentChanged> sentBy(Region warehouse, List<ShipmentChanged> events) {
    return events.stream().filter(event -> event.warehouse().equals(warehouse)).toList();
  }

  private void takeHeartbeatsAndAnswers(Region warehouse, List<Sighting> sightings) {
    for (Sighting sighting : sightings) {
      if (sighting.report() instanceof Heartbeat heartbeat) {
        if (registry.notice(warehouse)) {
          comparer.begin(warehouse);
        }
        comparisons.heard(heartbeat);
      } else if (sighting.report() instanceof Resynced resynced && resynced.comparison() != null) {
        keep(warehouse, resynced.comparison());
      }
    }
  }

  /** Returns the epochs among them that a restore has superseded. */
  private List<UUID> keepMarks(Region warehouse, List<Sighting> sightings) {
    Map<UUID, Mark> highest = new LinkedHashMap<>();
    for (Sighting sighting : sightings) {
      Mark mark = sighting.mark();
      if (mark != null) {
        highest.merge(mark.epoch(), mark, (a, b) -> a.position() > b.position() ? a : b);
      }
    }
    return highest.isEmpty() ? List.of() : marks.saw(warehouse.name(), highest.values());
  }

  /** An epoch may have been superseded since the batch's origins were read. */
  private static List<ShipmentChanged> lateAmong(
      List<Sighting> sightings, List<UUID> supersededByNow, Origins origins) {
    List<ShipmentChanged> late = new ArrayList<>();
    for (Sighting sighting : sightings) {
      EventStamp stamp = sighting.stamp();
      if (sighting.report() instanceof ShipmentChanged event
          && (origins.mayBeLate(event)
              || (stamp != null && supersededByNow.contains(stamp.epoch())))) {
        late.add(event);
      }
    }
    return late;
  }

  /**
   * Earlier epochs are superseded before any page is read. A report locks its epoch's mark, so it
   * either commits in time for its page, or counts as late.
   */
  private void keep(Region warehouse, ComparisonAnswer answer) {
    if (!comparisons.keep(warehouse, answer)) {
      return;
    }
    if (answer.wantsPage() != null) {
      marks.supersedeAllBut(warehouse.name(), answer.epoch());
    } else {
      // A slow answer from the epoch before may have superseded this one.
      marks.reinstate(warehouse.name(), answer.epoch());
    }
  }

  private void fetchFrom(Region warehouse, long eventNumber) {
    // Without a comparison, nothing would release the lane again.
    if (comparisons.with(warehouse).isPresent()) {
      comparisons.fetchFrom(warehouse, eventNumber);
      outbox.hold(BrokerNames.queueOf(warehouse));
    }
  }
}
