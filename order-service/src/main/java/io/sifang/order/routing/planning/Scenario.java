package io.sifang.order.routing.planning;

import io.sifang.address.AddressResolver;
import io.sifang.order.routing.Zone;
import io.sifang.order.routing.freight.Objective;
import io.sifang.order.routing.rates.RateItem;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.WarehouseSet;
import io.sifang.support.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** A proposal worked out: the network that it leads to, and what had to be assumed for that. */
public record Scenario(
    Network today, Proposal proposal, Network proposed, List<Phrase> assumptions) {

  static Scenario of(Network today, Proposal proposal, AddressResolver resolver) {
    List<Phrase> assumptions = new ArrayList<>();
    assumptions.add(proposal.stock().sentence());
    assumptions.add(Phrase.of(m -> m.assumesAllOpen()));

    WarehouseSet warehouses = proposal.warehousesAfter(today.warehouses());
    Rezoning rezoning = new Rezoning(resolver, today.warehouses(), warehouses);
    List<Zone> zones = rezoning.withoutRemoved(proposal.zones().orElse(today.zones()));
    for (Warehouse warehouse : today.warehouses().takingOrders()) {
      if (proposal.removed().contains(warehouse.region())) {
        assumptions.add(Phrase.of(m -> m.assumesZonesHandedOver(warehouse.region())));
      }
    }

    for (Warehouse added : proposal.added()) {
      String name = added.name();
      assumptions.add(Phrase.of(m -> m.assumesAddedHasEverything(name)));
      if (zones.stream().noneMatch(zone -> zone.region().equals(added.region()))) {
        zones = rezoning.withZonesFor(added, zones);
        assumptions.add(Phrase.of(m -> m.assumesNearestPrefectures(name)));
      }
    }
    List<RateItem> rates = new ArrayList<>(proposal.rates().orElse(today.rates()));
    if (!proposal.added().isEmpty()) {
      BorrowedRates borrowed = new BorrowedRates(resolver, rates, today.warehouses());
      for (Warehouse added : proposal.added()) {
        borrowed
            .lenderFor(added)
            .ifPresent(
                lender -> {
                  rates.addAll(borrowed.from(lender, added));
                  assumptions.add(
                      Phrase.of(m -> m.assumesRatesLike(added.name(), lender.region())));
                });
      }
    }
    Objective objective = proposal.objective().orElse(today.objective());
    return new Scenario(
        today,
        proposal,
        new Network(warehouses, zones, rates, today.rules(), objective),
        assumptions);
  }
}
