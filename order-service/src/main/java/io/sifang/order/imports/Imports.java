package io.sifang.order.imports;

import io.sifang.order.intake.Placement;
import io.sifang.support.keys.Caller;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;

/** Places the orders of a CSV, TSV or XLSX file. */
@Singleton
public class Imports {
  /** In order lines. A batch holds its locks while single orders wait for them. */
  private static final int MOST_IN_BATCH = 500;

  private final Drafting drafting;
  private final Batches batches;
  private final Turns turns = new Turns();

  Imports(Drafting drafting, Batches batches) {
    this.drafting = drafting;
    this.batches = batches;
  }

  /** Call it outside a transaction: each batch commits alone, and a repeat adds only the rest. */
  public ImportResult run(Path file, Caller caller, boolean dryRun) throws IOException {
    return run(file, caller, dryRun, percent -> {});
  }

  /** Tells after each batch how many percent of the file's orders are done. */
  public ImportResult run(Path file, Caller caller, boolean dryRun, IntConsumer progress)
      throws IOException {
    try (Turns.Turn unused = turns.await(Files.size(file));
        Spool spool = new Spool()) {
      OrderFile.readInto(spool, file);
      Tally tally = new Tally();
      List<Draft.Ready> batch = new ArrayList<>();
      int weight = 0;
      int done = 0;
      Collection<Long> orders = spool.orders();
      for (long order : orders) {
        done++;
        Draft draft = drafting.draft(spool.linesOf(order));
        if (draft instanceof Draft.Ready ready) {
          batch.add(ready);
          weight += ready.content().items().size();
        } else if (draft instanceof Draft.Faulty faulty) {
          tally.fail(faulty.failures());
        } else {
          tally.skip();
        }
        if (weight >= MOST_IN_BATCH) {
          flush(batch, caller, dryRun, tally);
          weight = 0;
          progress.accept(100 * done / orders.size());
        }
      }
      flush(batch, caller, dryRun, tally);
      return tally.result(dryRun);
    }
  }

  private void flush(List<Draft.Ready> batch, Caller caller, boolean dryRun, Tally tally) {
    List<Placement> placements = batch.isEmpty() ? List.of() : batches.place(batch, caller, dryRun);
    for (int i = 0; i < batch.size(); i++) {
      tally.count(batch.get(i), placements.get(i));
    }
    batch.clear();
  }
}
