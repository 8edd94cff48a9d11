package io.sifang.order.dispatch;

import io.sifang.model.Address;
import io.sifang.order.capacity.Capacity;
import io.sifang.order.routing.Destination;
import io.sifang.order.routing.Locator;
import io.sifang.order.routing.Router;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Supplier;

/** All that a change to orders may use, at one moment. It holds no connection: tests build one. */
public record Turn(
    Router router,
    Capacity capacity,
    Openings openings,
    Locator locator,
    Supplier<UUID> ids,
    Instant now) {

  public Destination destinationOf(Address address) {
    return router.destinationOf(address, locator.locate(address));
  }
}
