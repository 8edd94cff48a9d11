package io.sifang.benchmark.throughput.load;

/** Two sets of SKUs that are alike in all but this: the warehouses may count the second. */
public enum Catalogue {
  UNTRACKED("ANY"),
  TRACKED("STK");

  public static final int SIZE = 1_000;

  private final String prefix;

  Catalogue(String prefix) {
    this.prefix = prefix;
  }

  public String sku(int number) {
    return prefix + "-" + number;
  }

  /** The SKU that half of all orders contain. */
  public String hotSku() {
    return sku(0);
  }
}
