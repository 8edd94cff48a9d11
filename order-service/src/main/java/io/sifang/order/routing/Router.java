package io.sifang.order.routing;

import static java.util.stream.Collectors.joining;

import io.sifang.address.Place;
import io.sifang.address.Resolution;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.order.warehouses.Warehouses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pure function from an address and items to a decision. It never guesses. */
public record Router(Zones zones, Warehouses warehouses) {
  public Decision route(Resolution resolution, List<Item> items) {
    if (resolution instanceof Resolution.Placed placed) {
      return toOnePlace(placed.place(), items);
    } else if (resolution instanceof Resolution.Ambiguous ambiguous) {
      return toAnyOf(ambiguous.candidates(), items);
    } else if (resolution instanceof Resolution.Contradictory contradictory) {
      return undecided("Parts of the address contradict each other: ", contradictory.readings());
    } else if (resolution instanceof Resolution.Foreign foreign) {
      return held(null, Hold.Reason.OUTSIDE_COVERAGE, "No zone covers " + foreign.country());
    }
    return held(
        null, Hold.Reason.UNKNOWN_ADDRESS, "The address names no known province, city or county");
  }

  private Decision toOnePlace(Place place, List<Item> items) {
    PlaceName name = PlaceName.of(place);
    return zones
        .regionOf(place)
        .map(region -> routed(name, region, items, place.province() + " is in the zone of "))
        .orElseGet(
            () -> held(name, Hold.Reason.OUTSIDE_COVERAGE, "No zone covers " + place.province()));
  }

  private Decision toAnyOf(List<Place> candidates, List<Item> items) {
    List<Optional<Region>> regions = candidates.stream().map(zones::regionOf).distinct().toList();
    if (regions.size() == 1 && regions.get(0).isPresent()) {
      String reason = namesOf(candidates) + ": each is in the zone of ";
      return routed(null, regions.get(0).get(), items, reason);
    }
    return undecided("The address fits places of different zones: ", candidates);
  }

  private Decision routed(@Nullable PlaceName place, Region region, List<Item> items, String why) {
    Region warehouse = warehouses.serving(region).region();
    return new Decision.Routed(place, List.of(new Parcel(region, warehouse, items, why + region)));
  }

  private static Decision undecided(String why, List<Place> places) {
    List<PlaceName> names = places.stream().map(PlaceName::of).toList();
    return new Decision.Held(
        null, new Hold(Hold.Reason.AMBIGUOUS_ADDRESS, why + namesOf(places), names));
  }

  private static Decision held(@Nullable PlaceName place, Hold.Reason reason, String detail) {
    return new Decision.Held(place, new Hold(reason, detail, List.of()));
  }

  private static String namesOf(List<Place> places) {
    return places.stream().map(place -> PlaceName.of(place).fullName()).collect(joining(" or "));
  }
}
