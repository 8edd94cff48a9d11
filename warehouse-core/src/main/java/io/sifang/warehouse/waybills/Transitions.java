package io.sifang.warehouse.waybills;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Tracking;
import io.sifang.support.recovery.Epoch;
import io.sifang.warehouse.kuaidi100.IssuedWaybill;
import io.sifang.warehouse.kuaidi100.LabelFile;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.persistence.Shipments;
import io.sifang.warehouse.waybills.register.Fault;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import io.sifang.warehouse.waybills.register.persistence.CallQueue;
import io.sifang.warehouse.waybills.register.persistence.LabelTable;
import io.sifang.warehouse.waybills.register.persistence.WaybillTable;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Takes waybills on as their parcels change and the provider answers. */
@Singleton
@Transactional
class Transitions {
  /** For so long, a call is left to the thread that is about to make it. */
  static final Duration HEAD_START = Duration.ofSeconds(5);

  private final EventCounter counter;
  private final Shipments shipments;
  private final WaybillTable table;
  private final CallQueue queue;
  private final LabelTable labels;
  private final Clock clock;

  Transitions(
      EventCounter counter,
      Shipments shipments,
      WaybillTable table,
      CallQueue queue,
      LabelTable labels,
      Clock clock) {
    this.counter = counter;
    this.shipments = shipments;
    this.table = table;
    this.queue = queue;
    this.labels = labels;
    this.clock = clock;
  }

  void followParcels(List<UUID> shipmentIds) {
    counter.lock();
    followParcelsOf(table.ofShipments(shipmentIds));
  }

  /**
   * A waybill stays while its parcel waits, or a parcel travels under its number. Any other is
   * voided, whether its parcel was cancelled, moved, amended, handed back or shipped otherwise.
   */
  void followParcelsOf(List<Waybill> waybills) {
    List<Waybill> issued =
        waybills.stream().filter(waybill -> waybill.state().followsParcel()).toList();
    Map<UUID, Shipment> parcels =
        shipments.readOnly(issued.stream().map(Waybill::shipmentId).toList());
    Set<String> carried =
        shipments
            .carrying(issued.stream().map(waybill -> waybill.tracking().trackingNumber()).toList())
            .keySet();
    List<UUID> used = new ArrayList<>();
    List<UUID> useless = new ArrayList<>();
    for (Waybill waybill : issued) {
      if (requireNonNull(parcels.get(waybill.shipmentId())).status().isUnshipped()) {
        continue;
      }
      if (!carried.contains(Tracking.keyOf(waybill.tracking().trackingNumber()))) {
        useless.add(waybill.id());
      } else if (waybill.state() != WaybillState.USED) {
        used.add(waybill.id());
      }
    }
    if (!used.isEmpty()) {
      table.move(used, WaybillState.USED, null, clock.instant(), null);
      labels.noteUsed(used, clock.instant());
    }
    if (!useless.isEmpty()) {
      beginVoiding(useless, null, Duration.ZERO);
    }
  }

  void beginVoiding(List<UUID> ids, @Nullable String by, Duration delay) {
    Instant now = clock.instant();
    table.move(ids, WaybillState.VOIDING, by, now, now.plus(delay));
    labels.delete(ids);
  }

  /**
   * A number counts however late it comes. The parcel may have gone while the provider took its
   * time.
   */
  void issued(Waybill ordered, IssuedWaybill issued) {
    counter.lock();
    Waybill present = table.find(ordered.id()).orElse(null);
    if (present == null || present.issued() != null) {
      return;
    }
    List<UUID> id = List.of(ordered.id());
    table.noteIssued(ordered.id(), issued);
    if (!present.state().mayExist()) {
      beginVoiding(id, null, Duration.ZERO);
      return;
    }
    Instant now = clock.instant();
    if (ordered.isRepeatOfLostOrder(issued)) {
      table.move(id, WaybillState.UNCONFIRMED, null, now, null);
    } else {
      table.move(id, WaybillState.LIVE, null, now, now.plus(HEAD_START));
    }
    followParcelsOf(List.of(table.find(ordered.id()).orElseThrow()));
    if (isErased(ordered)) {
      labels.delete(id);
    }
  }

  /**
   * No call to the provider tells whether a waybill is void. Nor can they all be voided to make
   * sure, since some may be on parcels that have left in the lost history.
   */
  void doubtLiveWaybills(@Observes Epoch.Began began) {
    if (began.wentBack()) {
      table.move(
          table.idsIn(WaybillState.LIVE), WaybillState.UNCONFIRMED, null, clock.instant(), null);
    }
  }

  void relinked(Waybill claimed, IssuedWaybill withNewLink) {
    if (lockIfStillClaimed(claimed) && !isErased(claimed)) {
      table.noteIssued(claimed.id(), withNewLink);
    }
  }

  void labelFetched(Waybill claimed, LabelFile label) {
    if (lockIfStillClaimed(claimed)) {
      if (isErased(claimed)) {
        followParcelsOf(List.of(claimed));
      } else {
        labels.store(claimed.id(), label);
      }
    }
  }

  void voided(Waybill claimed) {
    counter.lock();
    if (table
        .find(claimed.id())
        .filter(present -> present.state() == WaybillState.VOIDING)
        .isPresent()) {
      table.move(
          List.of(claimed.id()), WaybillState.VOIDED, claimed.changedBy(), clock.instant(), null);
    }
  }

  /** Ends an order that has brought no number. */
  void giveUp(Waybill claimed, WaybillState end, Fault fault) {
    if (lockIfStillClaimed(claimed)) {
      table.move(List.of(claimed.id()), end, null, clock.instant(), null);
      queue.noteFailure(claimed.id(), toStore(fault, claimed), null);
    }
  }

  void retryAfter(Duration pause, Waybill claimed, Fault fault) {
    if (lockIfStillClaimed(claimed)) {
      queue.noteFailure(claimed.id(), toStore(fault, claimed), clock.instant().plus(pause));
    }
  }

  void deleteLabels(List<UUID> ids) {
    counter.lock();
    labels.delete(ids);
  }

  private boolean lockIfStillClaimed(Waybill claimed) {
    counter.lock();
    return queue.isStillClaimed(claimed);
  }

  private Fault toStore(Fault fault, Waybill waybill) {
    return isErased(waybill) ? fault.withoutWords() : fault;
  }

  private boolean isErased(Waybill waybill) {
    return shipments.read(waybill.shipmentId()).orElseThrow().recipient().wasErased();
  }
}
