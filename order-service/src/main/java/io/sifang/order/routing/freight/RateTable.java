package io.sifang.order.routing.freight;

import static java.util.stream.Collectors.groupingBy;

import io.sifang.model.Region;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All rate cards. For each warehouse and carrier, the longest matching area wins. */
public final class RateTable {
  public static final RateTable EMPTY = new RateTable(List.of());

  /** For one warehouse. Routing keeps a set of them in the bits of a long. */
  public static final int MAX_CARRIERS = 64;

  /** By warehouse and area, the rates that apply there, with those of the wider areas. */
  private final Map<Region, Map<String, List<Rate>>> lanes = new HashMap<>();

  /** Of two rates for the same warehouse, carrier and area, the later counts. */
  public RateTable(Collection<Rate> rates) {
    rates.stream()
        .collect(groupingBy(Rate::region))
        .forEach((warehouse, card) -> lanes.put(warehouse, lanesOf(card)));
  }

  private static Map<String, List<Rate>> lanesOf(List<Rate> card) {
    if (card.stream().map(Rate::carrier).distinct().count() > MAX_CARRIERS) {
      throw new IllegalArgumentException("a warehouse has over " + MAX_CARRIERS + " carriers");
    }
    Map<String, List<Rate>> own = card.stream().collect(groupingBy(Rate::to));
    Map<String, List<Rate>> lanes = new HashMap<>();
    for (String area : own.keySet()) {
      Map<String, Rate> byCarrier = new TreeMap<>();
      for (String wider : widestFirst(area)) {
        own.getOrDefault(wider, List.of()).forEach(rate -> byCarrier.put(rate.carrier(), rate));
      }
      lanes.put(area, List.copyOf(byCarrier.values()));
    }
    return lanes;
  }

  public boolean isEmpty() {
    return lanes.isEmpty();
  }

  /** One rate for each carrier that goes from the warehouse to the division, by carrier. */
  public List<Rate> between(Region warehouse, String divisionCode) {
    Map<String, List<Rate>> byArea = lanes.getOrDefault(warehouse, Map.of());
    List<String> areas = widestFirst(divisionCode);
    for (int i = areas.size() - 1; i >= 0; i--) {
      List<Rate> lane = byArea.get(areas.get(i));
      if (lane != null) {
        return lane;
      }
    }
    return List.of();
  }

  private static List<String> widestFirst(String area) {
    if (area.equals(Rate.MAINLAND)) {
      return List.of(area);
    }
    List<String> areas = new ArrayList<>(4);
    if (DivisionCodes.isMainland(area)) {
      areas.add(Rate.MAINLAND);
    }
    for (int length = 2; length <= area.length(); length += 2) {
      areas.add(area.substring(0, length));
    }
    return areas;
  }
}
