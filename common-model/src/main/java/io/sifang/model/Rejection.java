package io.sifang.model;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * Why a warehouse handed a shipment back.
 *
 * @param lacking the SKUs that were out of stock; empty if a person rejected it
 */
public record Rejection(String reason, List<String> lacking) {
  public Rejection {
    requireNonNull(reason, "reason is missing");
    lacking = List.copyOf(requireNonNull(lacking, "lacking is missing"));
  }

  public static Rejection outOfStock(List<String> skus) {
    return new Rejection("Out of stock: " + Item.naming(skus), skus);
  }
}
