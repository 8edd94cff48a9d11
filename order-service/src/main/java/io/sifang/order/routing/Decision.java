package io.sifang.order.routing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What routing makes of an order. */
public sealed interface Decision {
  /** As {@link Destination#place()}. */
  @Nullable PlaceName place();

  /** The parcels together hold every item. */
  record Routed(@Nullable PlaceName place, List<Parcel> parcels) implements Decision {}

  /** Nothing can be sent for now. */
  record Held(@Nullable PlaceName place, Hold hold) implements Decision {}
}
