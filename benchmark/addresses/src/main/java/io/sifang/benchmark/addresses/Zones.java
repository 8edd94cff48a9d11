package io.sifang.benchmark.addresses;

import io.sifang.address.Place;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** The order service's default zones, and its rule for routing an answer or holding it. */
record Zones(Map<String, String> regionByPrefix) {
  private static final String KEY = "sifang.zones.divisions.";

  static Zones read(Path applicationProperties) throws IOException {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(applicationProperties)) {
      properties.load(reader);
    }
    Map<String, String> regions = new HashMap<>();
    for (String name : properties.stringPropertyNames()) {
      if (name.startsWith(KEY)) {
        regions.put(name.substring(KEY.length()), properties.getProperty(name).strip());
      }
    }
    if (regions.isEmpty()) {
      throw new IllegalArgumentException(applicationProperties + " has no line " + KEY + "*");
    }
    return new Zones(regions);
  }

  /** The region of the zone with the longest prefix of this division code. */
  Optional<String> regionOf(String code) {
    return Stream.of(6, 4, 2)
        .filter(digits -> digits <= code.length())
        .flatMap(digits -> Stream.ofNullable(regionByPrefix.get(code.substring(0, digits))))
        .findFirst();
  }

  /** Where an order goes: nowhere unless all its candidates share a warehouse. */
  Optional<String> route(List<Place> candidates) {
    List<Optional<String>> regions =
        candidates.stream().map(place -> regionOf(place.divisionCode())).distinct().toList();
    return regions.size() == 1 ? regions.get(0) : Optional.empty();
  }
}
