package io.sifang.chaos.check;

import io.sifang.chaos.check.Snapshot.Stock;
import io.sifang.chaos.check.Snapshot.Stored;
import io.sifang.chaos.ledger.Ledger;
import io.sifang.chaos.ledger.Units;
import io.sifang.stack.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Stock is conserved: what came in is on the shelf or has left, and none is promised twice. */
final class InventoryCheck {
  private final Ledger ledger;
  private final Snapshot snapshot;

  InventoryCheck(Ledger ledger, Snapshot snapshot) {
    this.ledger = ledger;
    this.snapshot = snapshot;
  }

  List<Finding> miscounts() {
    List<Finding> findings = new ArrayList<>();
    Units supplied = ledger.supplies().values().stream().reduce(Units.NONE, Units::plus);
    for (String warehouse : Service.REGIONS) {
      for (String sku : supplied.skus()) {
        long given =
            ledger.supplies().getOrDefault(warehouse, Units.NONE).count(sku)
                + returned(warehouse, sku);
        long left = count(warehouse, sku, Stored::hasLeft);
        long reserved = count(warehouse, sku, stored -> stored.isLive() && !stored.hasLeft());
        Stock shown = stockOf(warehouse, sku);
        int error = ledger.losses().countError(warehouse, sku);
        // If a restore took a SKU's first count, its reservations return only with the next count.
        boolean countWasLost = error > 0 && !snapshot.stock().contains(shown);
        if ((shown.reserved() != reserved && !countWasLost)
            || Math.abs(shown.onHand() - (given - left)) > error
            || left + reserved > given + error) {
          findings.add(
              new Finding(
                  Finding.Kind.MISCOUNTED,
                  "%s, where %d came in, %d left and %d wait"
                      .formatted(shown, given, left, reserved)));
        }
      }
    }
    return findings;
  }

  /** Whether these warehouses together could send the units now. */
  boolean cover(Units units, List<String> warehouses) {
    return units.skus().stream()
        .filter(ledger::isTracked)
        .allMatch(
            sku -> units.count(sku) <= warehouses.stream().mapToLong(w -> free(w, sku)).sum());
  }

  private long returned(String warehouse, String sku) {
    return snapshot.booked().stream()
        .filter(back -> back.warehouse().equals(warehouse))
        .mapToLong(back -> back.sellable().count(sku))
        .sum();
  }

  private long free(String warehouse, String sku) {
    Stock stock = stockOf(warehouse, sku);
    return stock.onHand() - stock.reserved();
  }

  private Stock stockOf(String warehouse, String sku) {
    return snapshot.stock().stream()
        .filter(stock -> stock.warehouse().equals(warehouse) && stock.sku().equals(sku))
        .findFirst()
        .orElse(new Stock(warehouse, sku, 0, 0));
  }

  private long count(String warehouse, String sku, Predicate<Stored> which) {
    return snapshot.stored().stream()
        .filter(stored -> stored.warehouse().equals(warehouse) && which.test(stored))
        .mapToLong(stored -> stored.units().count(sku))
        .sum();
  }
}
