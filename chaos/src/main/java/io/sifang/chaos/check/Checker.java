package io.sifang.chaos.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.sifang.chaos.check.Finding.Kind;
import io.sifang.chaos.check.Snapshot.Order;
import io.sifang.chaos.check.Snapshot.Sent;
import io.sifang.chaos.check.Snapshot.Stored;
import io.sifang.chaos.ledger.Entry;
import io.sifang.chaos.ledger.Ledger;
import io.sifang.chaos.ledger.Poison;
import io.sifang.chaos.ledger.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds every breach of the promise in a system at rest. Of an order's, it gives the first. */
public final class Checker {
  private Checker() {}

  public static List<Finding> check(Ledger ledger, Snapshot snapshot) {
    Map<String, Order> orders =
        snapshot.orders().stream().collect(toMap(Order::id, order -> order));
    Map<String, List<Sent>> sent = snapshot.sent().stream().collect(groupingBy(Sent::orderId));
    Map<String, List<Stored>> stored =
        snapshot.stored().stream().collect(groupingBy(Stored::orderId));
    InventoryCheck inventory = new InventoryCheck(ledger, snapshot);

    List<Finding> findings = new ArrayList<>(inventory.miscounts());
    Map<String, List<Stored>> byReference =
        snapshot.stored().stream().collect(groupingBy(shipment -> shipment.label().reference()));
    for (Entry entry : ledger.entries()) {
      Optional<OrderCase> subject =
          Optional.ofNullable(orders.get(entry.id()))
              .map(
                  order ->
                      new OrderCase(
                          entry,
                          order,
                          sent.getOrDefault(entry.id(), List.of()),
                          stored.getOrDefault(entry.id(), List.of())));
      String reference = entry.label().reference();
      if (subject.isEmpty() && !ledger.losses().mayHaveTaken(entry)) {
        findings.add(new Finding(Kind.LOST, reference + " is in no order"));
      } else if (ledger.losses().includes(entry)) {
        atMostOnce(entry, byReference.getOrDefault(reference, List.of()))
            .or(() -> subject.flatMap(Holds::check))
            .or(() -> subject.flatMap(Agreement::check))
            .ifPresent(findings::add);
      } else {
        exactlyOnce(subject.orElseThrow(), ledger, inventory).ifPresent(findings::add);
      }
    }
    findings.addAll(new Returns(ledger, snapshot).findings());
    findings.addAll(strangers(ledger, snapshot, orders.keySet()));
    snapshot.parked().stream()
        .filter(parked -> !Poison.BODIES.contains(parked.body()))
        .forEach(
            parked ->
                findings.add(new Finding(Kind.PARKED, parked.cause() + ". " + parked.body())));
    return findings;
  }

  private static Optional<Finding> exactlyOnce(
      OrderCase subject, Ledger ledger, InventoryCheck inventory) {
    return EveryUnitOnce.check(subject, inventory)
        .or(() -> RightWarehouse.check(subject, ledger))
        .or(() -> AsAsked.check(subject, ledger))
        .or(() -> Holds.check(subject))
        .or(() -> Agreement.check(subject));
  }

  /** An order that a restore may have lost can lack goods, but never have too many. */
  private static Optional<Finding> atMostOnce(Entry entry, List<Stored> underItsReference) {
    Units extra =
        underItsReference.stream()
            .filter(Stored::isLive)
            .map(Stored::units)
            .reduce(Units.NONE, Units::plus)
            .beyond(entry.mostUnits());
    return extra.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Finding(
                Kind.DOUBLED,
                "%s has %s too many after a restore: %s"
                    .formatted(entry.label().reference(), extra, underItsReference)));
  }

  private static List<Finding> strangers(Ledger ledger, Snapshot snapshot, Set<String> orderIds) {
    Set<String> ids = ledger.entries().stream().map(Entry::id).collect(toSet());
    Set<String> references =
        ledger.entries().stream().map(entry -> entry.label().reference()).collect(toSet());
    Set<String> maybeStoredTwice =
        ledger.entries().stream()
            .filter(ledger.losses()::includes)
            .map(entry -> entry.label().reference())
            .collect(toSet());
    List<Finding> findings = new ArrayList<>();
    for (Order order : snapshot.orders()) {
      if (!ids.contains(order.id()) && !maybeStoredTwice.contains(order.label().reference())) {
        Kind kind = references.contains(order.label().reference()) ? Kind.DOUBLED : Kind.ORPHANED;
        findings.add(new Finding(kind, "No shop was told of " + order));
      }
    }
    for (Stored shipment : snapshot.stored()) {
      if (!orderIds.contains(shipment.orderId())) {
        findings.add(new Finding(Kind.ORPHANED, "No order has " + shipment));
      }
    }
    return findings;
  }
}
