package io.sifang.warehouse.shipments;

import io.sifang.model.Rejection;
import io.sifang.model.Tracking;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.desk.DeskStatus;
import io.sifang.warehouse.inventory.Inventory;
import io.sifang.warehouse.inventory.InventoryService;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;

/**
 * The steps that people take on a shipment. Each takes the event counter's lock before it reads, so
 * of a cancel and a scan that race, exactly one wins.
 */
@Singleton
@Transactional
public class Fulfilment {
  private final EventCounter counter;
  private final Shipments shipments;
  private final InventoryService inventories;
  private final ShipmentReports reports;
  private final TrackingPolicy policy;
  private final Desk desk;
  private final Clock clock;
  private final Event<ParcelsLabelled> labelled;

  Fulfilment(
      EventCounter counter,
      Shipments shipments,
      InventoryService inventories,
      ShipmentReports reports,
      TrackingPolicy policy,
      Desk desk,
      Clock clock,
      Event<ParcelsLabelled> labelled) {
    this.counter = counter;
    this.shipments = shipments;
    this.inventories = inventories;
    this.reports = reports;
    this.policy = policy;
    this.desk = desk;
    this.clock = clock;
    this.labelled = labelled;
  }

  public ShipmentOutcome ship(LabelledParcel scan, String by) {
    return shipAll(List.of(scan), by).get(0);
  }

  /**
   * The only way in which goods leave, for one scan or for many. Each has its own outcome, as if
   * they came one after another. The number of statements does not grow with them.
   */
  public List<ShipmentOutcome> shipAll(List<LabelledParcel> scans, String by) {
    counter.lock();
    // Before a shipment is looked for, because a restored database may lack it.
    DeskStatus status = desk.status();
    if (!status.isOpen()) {
      return Collections.nCopies(scans.size(), new ShipmentOutcome.DeskShut(status));
    }
    Map<UUID, Shipment> parcels =
        shipments.readOnly(scans.stream().map(LabelledParcel::shipmentId).toList());
    Inventory inventory =
        inventories.load(
            parcels.values().stream().flatMap(parcel -> parcel.items().stream()).toList());
    TrackingCheck check = policy.checkOf(scans.stream().map(LabelledParcel::tracking).toList());
    Instant now = clock.instant();
    List<ShipmentOutcome> outcomes = new ArrayList<>();
    List<Shipment> shipped = new ArrayList<>();
    for (LabelledParcel scan : scans) {
      Shipment parcel = parcels.get(scan.shipmentId());
      if (parcel == null) {
        outcomes.add(new ShipmentOutcome.NotFound());
        continue;
      } else if (check.breaksCarrierRule(parcel, scan)) {
        outcomes.add(new ShipmentOutcome.ForbiddenCarrier(scan.tracking().carrier()));
        continue;
      }
      int versionBefore = parcel.version();
      outcomes.add(parcel.ship(scan.tracking(), check, inventory, by, now));
      if (parcel.version() != versionBefore) {
        shipped.add(parcel);
      }
    }
    if (!shipped.isEmpty()) {
      reports.saveAndReportShipped(shipped, inventory);
      labelled.fire(ParcelsLabelled.among(shipped));
    }
    return outcomes;
  }

  public ShipmentOutcome correctTracking(
      UUID id, Tracking tracking, LongPredicate isExpected, String by) {
    return change(
        id, (shipment, inventory) -> shipment.correctTracking(tracking, policy, isExpected, by));
  }

  public ShipmentOutcome deliver(UUID id, String by) {
    return change(id, (shipment, inventory) -> shipment.deliver(by));
  }

  public ShipmentOutcome reject(UUID id, String reason, String by) {
    return reject(id, new Rejection(reason, List.of()), by);
  }

  ShipmentOutcome reject(UUID id, Rejection rejection, String by) {
    return change(id, (shipment, inventory) -> shipment.reject(rejection, inventory, by));
  }

  private ShipmentOutcome change(UUID id, BiFunction<Shipment, Inventory, ShipmentOutcome> step) {
    counter.lock();
    Shipment shipment = shipments.findById(id);
    if (shipment == null) {
      return new ShipmentOutcome.NotFound();
    }
    int versionBefore = shipment.version();
    Tracking labelBefore = shipment.tracking();
    Inventory inventory = inventories.load(shipment.items());
    ShipmentOutcome outcome = step.apply(shipment, inventory);
    if (shipment.version() != versionBefore) {
      reports.saveAndReport(List.of(shipment), counter.take(1), inventory);
    }
    if (!Objects.equals(labelBefore, shipment.tracking())) {
      labelled.fire(ParcelsLabelled.among(List.of(shipment)));
    }
    return outcome;
  }
}
