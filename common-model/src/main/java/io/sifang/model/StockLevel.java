package io.sifang.model;

import static java.util.Objects.requireNonNull;

/** A warehouse's count of one SKU. */
public record StockLevel(String sku, long onHand, long reserved) {
  public StockLevel {
    requireNonNull(sku, "sku is missing");
    if (onHand < 0 || reserved < 0) {
      throw new IllegalArgumentException("a count is negative");
    }
  }

  /** Negative when more is promised than is there. */
  public long available() {
    return onHand - reserved;
  }
}
