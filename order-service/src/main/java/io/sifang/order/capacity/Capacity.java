package io.sifang.order.capacity;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** All that routing knows of the warehouses' present state. */
public record Capacity(Workloads workloads, StockHints stock) {
  /** Every warehouse open, and no SKU tracked. */
  public static Capacity unlimited() {
    return new Capacity(new Workloads(Map.of(), Instant.EPOCH), new StockHints(List.of()));
  }
}
