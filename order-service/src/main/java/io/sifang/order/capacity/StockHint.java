package io.sifang.order.capacity;

import io.sifang.model.Region;

/**
 * What the order service believes of one SKU in one warehouse. The warehouse has the last word.
 *
 * @param reported on hand less reserved, as of the event with the number {@code version}
 * @param sent the units in shipments that the warehouse has not answered yet
 * @param promisedAt the opening at which stock last arrived while held orders were waiting for it
 */
public record StockHint(
    String sku, Region warehouse, long reported, long version, long sent, long promisedAt) {

  static StockHint none(String sku, Region warehouse) {
    return new StockHint(sku, warehouse, 0, 0, 0, 0);
  }

  public long available() {
    return Math.max(0, reported - sent);
  }

  StockHint reporting(long units, long newVersion) {
    return new StockHint(sku, warehouse, units, newVersion, sent, promisedAt);
  }

  StockHint sending(long units) {
    return new StockHint(sku, warehouse, reported, version, sent + units, promisedAt);
  }

  StockHint promised(long opening) {
    return new StockHint(sku, warehouse, reported, version, sent, opening);
  }
}
