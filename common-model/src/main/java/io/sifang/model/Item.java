package io.sifang.model;

import static java.util.Objects.requireNonNull;

/** One line of an order or a shipment. */
public record Item(String sku, int quantity) {
  public Item {
    requireNonNull(sku, "sku is missing");
    if (quantity < 1) {
      throw new IllegalArgumentException("quantity is less than 1");
    }
  }
}
