package io.sifang.order.routing;

import io.sifang.address.Survey;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.order.routing.freight.ShippingTerms;
import io.sifang.order.warehouses.capacity.Capacity;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * All that an order's rules need from outside: the router, the warehouses' capacity, the catalogue,
 * ids and the time. Tests make it from plain data, and need no database.
 */
public record AllocationContext(
    Router router,
    Capacity capacity,
    ReleaseCursor releaseCursor,
    Locator locator,
    Supplier<UUID> ids,
    Instant now,
    RestoreGuard restoreGuard,
    ProductLookup catalogue) {

  /** A hidden recipient's parcels can go only to warehouses that print waybills. */
  public AllocationContext forRecipient(Recipient recipient) {
    return recipient.hasToken()
        ? new AllocationContext(
            router,
            capacity.needingWaybills(),
            releaseCursor,
            locator,
            ids,
            now,
            restoreGuard,
            catalogue)
        : this;
  }

  public Destination destinationOf(Address address) {
    return router.destinationOf(address, locator.locate(address));
  }

  /** Also holds items whose SKU is unknown, unless their address is unclear already. */
  public Decision route(
      Destination destination, List<Item> items, Set<Region> refusedBy, ShippingTerms terms) {
    Optional<Hold> unknown =
        destination instanceof Destination.Zoned ? catalogue.holdFor(items) : Optional.empty();
    return unknown.isPresent()
        ? new Decision.Held(destination.place(), unknown.get())
        : router.route(destination, items, capacity, refusedBy, terms);
  }

  /** Also holds an order whose phone or street is unusable, unless its place is unclear already. */
  public Destination destinationOf(Recipient recipient, Address address, Survey survey) {
    Destination destination = router.destinationOf(address, survey.resolution());
    if (destination instanceof Destination.Unzoned) {
      return destination;
    }
    return Deliverability.holdFor(recipient, survey)
        .<Destination>map(hold -> new Destination.Unzoned(destination.place(), hold))
        .orElse(destination);
  }
}
