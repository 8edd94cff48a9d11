package io.sifang.order.imports;

import io.sifang.order.imports.layouts.ShopMappings;
import io.sifang.support.tables.TableUpload;
import io.sifang.support.web.input.Checks;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.function.IntConsumer;

/** Places the new orders of an upload, and lets it rule the stored ones. */
@Singleton
public class Imports {
  /** In rows. A batch holds its locks while single orders wait for them. */
  private static final int BATCH_SIZE = 500;

  private final ShopMappings mappings;
  private final Checks checks;
  private final BatchImporter batches;
  private final ImportLimiter limiter;

  Imports(ShopMappings mappings, Checks checks, BatchImporter batches, ImportLimiter limiter) {
    this.limiter = limiter;
    this.mappings = mappings;
    this.checks = checks;
    this.batches = batches;
  }

  /**
   * Call it outside a transaction: each batch commits alone, and a repeat does only the rest. It
   * tells after each batch how many percent of the orders are done.
   */
  public ImportResult run(TableUpload upload, ImportRequest request, IntConsumer progress)
      throws IOException {
    try (ImportLimiter.Permit unused = limiter.acquire(request.shop(), upload.size());
        TempRowStore rowStore = new TempRowStore()) {
      OrderDrafter drafter = new OrderDrafter(checks);
      List<TableView> tables =
          OrderFiles.read(
              upload.files(), mappings.of(request.shop()).mapping(), rowStore, drafter::note);
      ImportResultBuilder results = new ImportResultBuilder();
      rowStore.inBatches(
          BATCH_SIZE,
          drafter::draft,
          (batch, percent) -> {
            batches.run(batch, request, results);
            progress.accept(percent);
          });
      return results.result(request, tables);
    }
  }
}
