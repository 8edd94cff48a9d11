package io.sifang.order.imports;

import io.sifang.order.imports.layouts.ShopMappings;
import io.sifang.support.tables.TableFile;
import io.sifang.support.web.input.Checks;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Reads exports for a replay. The rows pass through a temporary file, and nothing is stored. */
@Singleton
public class PastOrderFiles {
  private static final int ROWS_OF_A_BATCH = 5_000;

  /** No shop has this id, so a replay waits in no shop's queue. */
  private static final String QUEUE = "";

  private final ShopMappings mappings;
  private final Checks checks;
  private final ImportLimiter limiter;

  PastOrderFiles(ShopMappings mappings, Checks checks, ImportLimiter limiter) {
    this.mappings = mappings;
    this.checks = checks;
    this.limiter = limiter;
  }

  /** Gives the reader each batch, and how many percent of the orders it has had with that. */
  public void read(List<TableFile> files, String shop, ObjIntConsumer<List<FileOrder>> reader)
      throws IOException {
    long bytes = 0;
    for (TableFile file : files) {
      bytes += Files.size(file.path());
    }
    try (ImportLimiter.Permit unused = limiter.acquire(QUEUE, bytes);
        TempRowStore rowStore = new TempRowStore()) {
      PastOrderDrafter drafter = new PastOrderDrafter(checks, shop);
      OrderFiles.read(files, mappings.of(shop).mapping(), rowStore, drafter::note);
      rowStore.inBatches(ROWS_OF_A_BATCH, drafter::draft, reader);
    }
  }
}
