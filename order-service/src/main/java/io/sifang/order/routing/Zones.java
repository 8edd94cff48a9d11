package io.sifang.order.routing;

import io.sifang.address.Place;
import io.sifang.model.Region;
import java.util.Map;
import java.util.Optional;

/** Which region each part of the country belongs to. */
public record Zones(Map<String, Region> byDivisionPrefix) {
  /** The most specific match wins: a county's zone before its city's, before its province's. */
  Optional<Region> regionOf(Place place) {
    for (int length = 6; length > 0; length -= 2) {
      Region region = byDivisionPrefix.get(place.divisionCode().substring(0, length));
      if (region != null) {
        return Optional.of(region);
      }
    }
    return Optional.empty();
  }
}
