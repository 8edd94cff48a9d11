package io.sifang.order.recovery;

import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.model.message.NumberedEvent;
import io.sifang.model.message.Report;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.StockChanged;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.recovery.persistence.LateReports;
import io.sifang.order.warehouses.registry.WarehouseRegistry;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.recovery.persistence.PeerMarks;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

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

  /** A report, with the stamp that it came with, if any. */
  public record Sighting(Report report, @Nullable EventStamp stamp) {
    /**
     * A warehouse that has not been compared with may be restored, and its counts stale. Such an
     * event is treated as lost, so it is reported again once the counts can be trusted.
     */
    public boolean hasDoubtfulCounts() {
      return stamp != null
          && !stamp.verified()
          && (report instanceof StockChanged
              || (report instanceof ShipmentChanged event && event.status().isReleased()));
    }

    private @Nullable Mark mark() {
      if (report instanceof Heartbeat heartbeat) {
        return heartbeat.mark();
      }
      return stamp != null && report instanceof NumberedEvent event
          ? new Mark(stamp.epoch(), event.eventNumber())
          : null;
    }
  }

  /**
   * Whether its warehouse can compare, and so may contradict what it said before a restore. A
   * departure that was parked and replayed has lost the stamp that shows this.
   */
  public boolean isComparable(Sighting sighting) {
    return sighting.stamp != null
        || (sighting.report instanceof ShipmentChanged event
            && event.status().hasLeft()
            && marks.hasEverGoneBack(event.warehouse().name()));
  }

  /**
   * In the transaction that acts on the reports.
   *
   * @param unexplained the events that make no sense to this database, as if it had gone back
   */
  public void record(List<Sighting> sightings, Collection<ShipmentChanged> unexplained) {
    Map<Region, List<Sighting>> byWarehouse = new TreeMap<>(Comparator.comparing(Region::name));
    sightings.forEach(
        sighting ->
            byWarehouse
                .computeIfAbsent(sighting.report.warehouse(), region -> new ArrayList<>())
                .add(sighting));
    byWarehouse.forEach(
        (warehouse, ofOne) -> {
          record(warehouse, ofOne);
          unexplained.stream()
              .filter(event -> event.warehouse().equals(warehouse))
              .mapToLong(ShipmentChanged::eventNumber)
              .min()
              .ifPresent(number -> fetchFrom(warehouse, number));
        });
  }

  private void record(Region warehouse, List<Sighting> sightings) {
    noteLateReports(warehouse, sightings, keepMarks(warehouse, sightings));
    for (Sighting sighting : sightings) {
      if (sighting.report instanceof Heartbeat heartbeat) {
        if (registry.notice(warehouse)) {
          comparer.begin(warehouse);
        }
        comparisons.heard(heartbeat);
      } else if (sighting.report instanceof Resynced resynced && resynced.comparison() != null) {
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

  /** A report that was parked and replayed has no stamp, so it may be from before any restore. */
  private void noteLateReports(Region warehouse, List<Sighting> sightings, List<UUID> superseded) {
    List<ShipmentChanged> late = new ArrayList<>();
    List<ShipmentChanged> unstamped = new ArrayList<>();
    for (Sighting sighting : sightings) {
      if (sighting.report instanceof ShipmentChanged event) {
        if (sighting.stamp == null) {
          unstamped.add(event);
        } else if (superseded.contains(sighting.stamp.epoch())) {
          late.add(event);
        }
      }
    }
    if (!unstamped.isEmpty() && marks.hasEverGoneBack(warehouse.name())) {
      late.addAll(unstamped);
    }
    if (!late.isEmpty()) {
      lateReports.add(warehouse, late);
      comparisons.prompt(warehouse);
    }
  }

  /**
   * Earlier epochs are superseded before any page is read. A report locks its epoch's mark, so it
   * either commits in time for its page, or counts as late.
   */
  private void keep(Region warehouse, ComparisonAnswer answer) {
    if (comparisons.keep(warehouse, answer) && answer.wantsPage() != null) {
      marks.supersedeAllBut(warehouse.name(), answer.epoch());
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
