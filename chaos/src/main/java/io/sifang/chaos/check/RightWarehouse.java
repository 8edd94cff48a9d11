package io.sifang.chaos.check;

import io.sifang.chaos.ledger.Entry;
import io.sifang.chaos.ledger.Ledger;
import io.sifang.chaos.ledger.Step;
import java.time.Instant;
import java.util.Optional;

/** Goods are in the nearest warehouse that had no reason to be passed over, or were moved. */
final class RightWarehouse {
  private RightWarehouse() {}

  static Optional<Finding> check(OrderCase it, Ledger ledger) {
    return it.live().stream()
        .filter(shipment -> !isRight(shipment.warehouse(), it, ledger))
        .findFirst()
        .map(shipment -> it.finding(Finding.Kind.MISPLACED, "is in " + shipment.warehouse()));
  }

  private static boolean isRight(String warehouse, OrderCase it, Ledger ledger) {
    Entry entry = it.entry();
    if (entry.wasAsked(Step.Kind.MOVE, warehouse)) {
      return true;
    }
    int rank = it.destination().warehouses().indexOf(warehouse);
    if (rank < 0) {
      return false;
    }
    // What the shelves held at that moment is not known, nor whether a restock had lifted the bar
    // of a rejection. InventoryCheck checks that this one had the goods.
    if (entry.mostUnits().skus().stream().anyMatch(ledger::isTracked)) {
      return true;
    }
    if (it.wasRejectedBy(warehouse)) {
      // An amendment lifts the bar, since it may have mended what was wrong.
      return entry.wasAsked(Step.Kind.AMEND);
    }
    Instant routedBy = entry.steps().isEmpty() ? entry.answeredAt() : Instant.MAX;
    return it.destination().warehouses().subList(0, rank).stream()
        .allMatch(
            nearer ->
                it.wasRejectedBy(nearer)
                    || ledger.mayHaveBeenPaused(nearer, entry.sentAt(), routedBy));
  }
}
