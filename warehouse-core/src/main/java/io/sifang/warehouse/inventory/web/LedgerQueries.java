package io.sifang.warehouse.inventory.web;

import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.inventory.LedgerEntry;
import io.sifang.warehouse.inventory.Stock;
import io.sifang.warehouse.inventory.persistence.StockLedger;
import io.sifang.warehouse.inventory.persistence.StockTable;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a SKU's ledger for the API and the page. */
@Singleton
class LedgerQueries {
  private final StockTable table;
  private final StockLedger ledger;

  LedgerQueries(StockTable table, StockLedger ledger) {
    this.table = table;
    this.ledger = ledger;
  }

  /**
   * Newest first. Empty if the SKU was never counted here; one that was removed keeps its ledger.
   */
  Optional<Page<LedgerEntry>> page(String typed, int limit, @Nullable String cursor) {
    Optional<String> tracked = table.find(typed).map(Stock::sku);
    List<LedgerEntry> found = ledger.before(tracked.orElse(typed), idIn(cursor), limit + 1);
    return found.isEmpty() && tracked.isEmpty()
        ? Optional.empty()
        : Optional.of(Page.cut(found, limit, LedgerEntry::id));
  }

  private static long idIn(@Nullable String cursor) {
    if (cursor == null || cursor.isEmpty()) {
      return Long.MAX_VALUE;
    } else if (!cursor.matches("[0-9]{1,18}")) {
      throw Paging.badCursor();
    }
    return Long.parseLong(cursor);
  }
}
