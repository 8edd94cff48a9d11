package io.sifang.warehouse.shipments;

import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.warehouse.inventory.Inventory;
import io.sifang.warehouse.inventory.InventoryService;
import io.sifang.warehouse.inventory.SkusTracked;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Carries out the order service's requests, a batch at a time, in the caller's transaction. Every
 * request is answered with the shipment's state, a repeated one too.
 */
@Singleton
public class ShipmentRequests {
  private final EventCounter counter;
  private final Epochs epochs;
  private final Shipments shipments;
  private final InventoryService inventories;
  private final ShipmentReports reports;
  private final Event<ShipmentReplaced> replaced;
  private final Clock clock;
  private final Event<ParcelsLabelled> labelled;

  /** The shipments and the stock that one batch works on. */
  private record Work(Map<UUID, Shipment> shipments, Inventory inventory, Instant now) {
    Shipment shipmentOf(ShipmentRequested request) {
      return shipments.computeIfAbsent(request.shipmentId(), id -> new Shipment(request, now));
    }

    /** The shipment once its first request is answered, which may have been with a rejection. */
    Shipment answered(ShipmentRequested request) {
      Shipment shipment = shipmentOf(request);
      shipment.acceptIfInStock(inventory, request.tracked());
      return shipment;
    }
  }

  ShipmentRequests(
      EventCounter counter,
      Epochs epochs,
      Shipments shipments,
      InventoryService inventories,
      ShipmentReports reports,
      Event<ShipmentReplaced> replaced,
      Clock clock,
      Event<ParcelsLabelled> labelled) {
    this.counter = counter;
    this.epochs = epochs;
    this.shipments = shipments;
    this.inventories = inventories;
    this.reports = reports;
    this.replaced = replaced;
    this.clock = clock;
    this.labelled = labelled;
  }

  public void accept(List<ShipmentRequested> batch) {
    apply(batch, List::of, (request, work) -> work.answered(request));
  }

  /** A cancel that overtakes its request stores a cancelled shipment, which the request finds. */
  public void cancel(List<CancelRequested> batch) {
    apply(
        batch,
        request -> List.of(request.shipment()),
        (request, work) -> work.shipmentOf(request.shipment()).cancel(request, work.inventory));
  }

  public void hold(List<HoldRequested> batch) {
    apply(
        batch,
        request -> List.of(request.shipment()),
        (request, work) ->
            work.answered(request.shipment()).takeHold(request.hold(), request.shipment()));
  }

  /**
   * A database that may have gone back gives no verdict, since the old parcel may have left in the
   * history that it lost. The order service finds the request unanswered, and sends it again.
   */
  public void replace(List<ReplaceRequested> batch) {
    if (batch.isEmpty() || !isVerified()) {
      return;
    }
    List<ShipmentReplaced> made = new ArrayList<>();
    apply(
        batch,
        request -> List.of(request.shipment(), request.replacement()),
        (request, work) -> {
          Shipment old = work.answered(request.shipment());
          Shipment successor = work.shipmentOf(request.replacement());
          boolean wasLive = old.status().isUnshipped();
          successor.replace(old, request, work.inventory);
          if (wasLive && old.replacedBy() != null) {
            made.add(new ShipmentReplaced(old.id(), successor.id()));
          }
          if (request.hold() != null) {
            old.takeHold(request.hold(), request.shipment());
            successor.takeHold(request.hold(), request.replacement());
          }
        });
    made.forEach(replaced::fire);
  }

  private boolean isVerified() {
    counter.lock();
    return epochs.lock().verified();
  }

  /**
   * Brings shipments up to the order service's records, and reports those that are ahead of them.
   * Returns the event numbers of those that have only caught up, which nobody needs to hear of.
   */
  public List<EventRange> restore(List<ShipmentRecord> records) {
    Map<UUID, Shipment> stored =
        shipments.storedAmong(
            records.stream().map(record -> record.request().shipmentId()).toList());
    Inventory inventory =
        inventories.load(
            records.stream().flatMap(record -> record.request().items().stream()).toList());
    Instant now = clock.instant();
    List<Shipment> ahead = new ArrayList<>();
    List<Shipment> caughtUp = new ArrayList<>();
    for (ShipmentRecord record : records) {
      Shipment shipment = stored.get(record.request().shipmentId());
      if (shipment == null) {
        shipment = new Shipment(record.request(), now);
      }
      int versionBefore = shipment.version();
      boolean agreedBefore = shipment.agreesWith(record);
      shipment.restore(record, inventory);
      // Subscribers keep the highest version, and have heard of another state than the record's.
      boolean outranksRecord = !agreedBefore && shipment.version() > record.version();
      if (outranksRecord
          || !shipment.agreesWith(record)
          || shipment.knowsMoreOfJourneyThan(record)) {
        ahead.add(shipment);
      } else if (!agreedBefore || shipment.version() != versionBefore) {
        caughtUp.add(shipment);
      }
    }
    long first = counter.take(caughtUp.size());
    reports.save(caughtUp, first, inventory);
    reports.saveAndReport(ahead, counter.take(ahead.size()), inventory);
    labelled.fire(ParcelsLabelled.among(caughtUp));
    return caughtUp.isEmpty()
        ? List.of()
        : List.of(new EventRange(first, first + caughtUp.size() - 1));
  }

  /** Each shipment that the batch names is reported once, after all its steps. */
  private <R> void apply(
      List<R> batch, Function<R, List<ShipmentRequested>> named, BiConsumer<R, Work> step) {
    if (batch.isEmpty()) {
      return;
    }
    Map<UUID, ShipmentRequested> requests = new LinkedHashMap<>();
    batch.forEach(
        message ->
            named
                .apply(message)
                .forEach(request -> requests.putIfAbsent(request.shipmentId(), request)));
    long firstNumber = counter.take(requests.size());
    Work work =
        new Work(
            new HashMap<>(shipments.storedAmong(requests.keySet())),
            inventories.load(
                requests.values().stream().flatMap(request -> request.items().stream()).toList()),
            clock.instant());
    batch.forEach(message -> step.accept(message, work));
    reports.saveAndReport(
        requests.values().stream().map(work::shipmentOf).toList(), firstNumber, work.inventory);
  }

  /** Shipments that were accepted while a SKU was untracked reserve it at its first count. */
  void reserveNewlyTracked(@Observes SkusTracked tracked) {
    shipments.acceptedUnits(tracked.skus()).forEach(tracked.inventory()::reserveRegardless);
  }
}
