package io.sifang.chaos.check;

import io.sifang.chaos.check.Finding.Kind;
import io.sifang.chaos.check.Snapshot.Order;
import io.sifang.chaos.check.Snapshot.Returned;
import io.sifang.chaos.check.Snapshot.Sent;
import io.sifang.chaos.check.Snapshot.Stock;
import io.sifang.chaos.check.Snapshot.Stored;
import io.sifang.chaos.ledger.Destination;
import io.sifang.chaos.ledger.Entry;
import io.sifang.chaos.ledger.Label;
import io.sifang.chaos.ledger.Ledger;
import io.sifang.chaos.ledger.Step;
import io.sifang.chaos.ledger.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A ledger of one order, three teas to Hangzhou, and databases that a test fills. */
final class World {
  static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
  static final Destination HANGZHOU = Destination.ROUTABLE.get(0);
  static final Label LABEL = new Label("CH-1", "张三", "13800000000", HANGZHOU.house(1));

  final Ledger ledger = new Ledger();
  final Snapshot databases =
      new Snapshot(
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>());
  private final Entry entry =
      new Entry("order", LABEL, HANGZHOU, teas(3), NOON, NOON.plusSeconds(1), List.of());

  World() {
    ledger.placed(entry);
  }

  static Units teas(int count) {
    return Units.of("TEA", count);
  }

  World order(String status) {
    return held(status, null);
  }

  World held(String status, String reason) {
    databases.orders().add(new Order("order", LABEL, teas(3), status, reason));
    return this;
  }

  /** On both sides. A shipment's id is its warehouse's name. */
  World shipment(String warehouse, String status, int teas) {
    return sent(warehouse, status, teas).stored(warehouse, status, teas);
  }

  World sent(String warehouse, String status, int teas) {
    databases.sent().add(new Sent(warehouse, "order", warehouse, status, teas(teas)));
    return this;
  }

  World stored(String warehouse, String status, int teas) {
    return stored(warehouse, status, teas, LABEL, false);
  }

  World stored(String warehouse, String status, int teas, Label label, boolean held) {
    databases
        .stored()
        .add(new Stored(warehouse, "order", warehouse, status, teas(teas), label, false, held));
    return this;
  }

  /** An order that shows an amendment or a part cancel as made. */
  World revised(String status, int teas, Label label) {
    databases.orders().add(new Order("order", label, teas(teas), status, null));
    return this;
  }

  World confirmed(Step.Kind kind, String target, int teas) {
    entry.steps().add(new Step(kind, target, true, teas(teas)));
    return this;
  }

  /** Sellable teas of east's parcel, booked at this warehouse. */
  World entered(String warehouse, int teas) {
    databases.entered().add(new Returned("east", "RMA", warehouse, teas(teas), teas(teas), false));
    return this;
  }

  /** On both sides. */
  World returned(String warehouse, int teas) {
    entered(warehouse, teas);
    databases.booked().add(databases.entered().get(databases.entered().size() - 1));
    return this;
  }

  World confirmed(Step.Kind kind, String target) {
    entry.steps().add(new Step(kind, target, true));
    return this;
  }

  World stock(String warehouse, int supplied, int onHand, int reserved) {
    ledger.supplied(warehouse, teas(supplied));
    databases.stock().add(new Stock(warehouse, "TEA", onHand, reserved));
    return this;
  }

  World restored(String unwitnessedOrder) {
    ledger.losses().ofOrderDatabase(List.of(unwitnessedOrder), NOON.plusSeconds(60));
    return this;
  }

  World restoredDuringTheCall() {
    ledger.losses().ofOrderDatabase(List.of(), NOON.plusMillis(500));
    return this;
  }

  World warehouseRestored(String unreportedShipment, int unheardTeas) {
    ledger.losses().ofWarehouse("east", List.of(unreportedShipment));
    ledger.losses().ofCounts("east", teas(unheardTeas));
    return this;
  }

  List<Kind> findings() {
    return Checker.check(ledger, databases).stream().map(Finding::kind).toList();
  }
}
