package io.sifang.order.capacity;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.StockLevel;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The hints for some SKUs, while one transaction works on them. */
public final class StockHints {
  private final Map<String, Map<Region, StockHint>> bySku = new HashMap<>();

  /** For each changed hint, the least that routing may have seen of it. More means an arrival. */
  private final Map<Key, Long> leastSeen = new HashMap<>();

  private record Key(String sku, Region warehouse) {}

  public StockHints(Collection<StockHint> stored) {
    stored.forEach(this::put);
  }

  /** A SKU that no warehouse tracks is available everywhere. */
  public boolean isTracked(String sku) {
    return bySku.containsKey(sku);
  }

  public StockHint of(String sku, Region warehouse) {
    StockHint hint = bySku.getOrDefault(sku, Map.of()).get(warehouse);
    return hint == null ? StockHint.none(sku, warehouse) : hint;
  }

  /** Takes a warehouse's counts, unless newer ones are known. */
  public void report(Region warehouse, List<StockLevel> levels, long version) {
    for (StockLevel level : levels) {
      StockHint hint = of(level.sku(), warehouse);
      if (version > hint.version()) {
        change(hint, hint.reporting(level.available(), version));
      }
    }
  }

  public void sent(Region warehouse, List<Item> items, List<String> tracked) {
    send(warehouse, items, tracked, 1);
    for (String sku : tracked) {
      leastSeen.merge(new Key(sku, warehouse), of(sku, warehouse).available(), Math::min);
    }
  }

  /** From now on the warehouse's own counts tell of these items. */
  public void answered(Region warehouse, List<Item> items, List<String> tracked) {
    send(warehouse, items, tracked, -1);
  }

  private void send(Region warehouse, List<Item> items, List<String> tracked, int sign) {
    if (tracked.isEmpty()) {
      return;
    }
    Map<String, Long> units = Item.unitsOf(items);
    for (String sku : tracked) {
      StockHint hint = of(sku, warehouse);
      change(hint, hint.sending(sign * units.getOrDefault(sku, 0L)));
    }
  }

  private void change(StockHint before, StockHint after) {
    leastSeen.putIfAbsent(new Key(before.sku(), before.warehouse()), before.available());
    put(after);
  }

  private void put(StockHint hint) {
    bySku.computeIfAbsent(hint.sku(), sku -> new HashMap<>()).put(hint.warehouse(), hint);
  }

  Stream<StockHint> all() {
    return bySku.values().stream().flatMap(hints -> hints.values().stream());
  }

  public List<StockHint> changed() {
    return leastSeen.keySet().stream().map(key -> of(key.sku, key.warehouse)).toList();
  }

  /** The SKUs of which some warehouse has more than before. */
  public Set<String> arrived() {
    return changed().stream()
        .filter(this::hasRisen)
        .map(StockHint::sku)
        .collect(Collectors.toSet());
  }

  /** Keeps the arrivals for the orders that wait, until this opening has been offered to them. */
  public void promiseArrived(Set<String> awaited, long opening) {
    changed().stream()
        .filter(hint -> awaited.contains(hint.sku()) && hasRisen(hint))
        .forEach(hint -> put(hint.promised(opening)));
  }

  private boolean hasRisen(StockHint hint) {
    return hint.available() > leastSeen.getOrDefault(new Key(hint.sku(), hint.warehouse()), 0L);
  }
}
