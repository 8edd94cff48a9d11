package io.sifang.benchmark.baseline.orders;

import java.util.List;

/** The body that Sifang takes too. */
public record OrderRequest(
    String reference, Recipient recipient, Address address, List<Item> items) {
  public record Recipient(String name, String phone) {}

  public record Address(String text) {}

  public record Item(String sku, int quantity) {}
}
