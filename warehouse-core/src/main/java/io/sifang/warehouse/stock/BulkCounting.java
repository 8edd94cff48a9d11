package io.sifang.warehouse.stock;

import io.sifang.support.http.Upload;
import io.sifang.support.input.Checks;
import io.sifang.support.input.StrictJson;
import io.sifang.support.problems.Problems;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Sets many counts from one upload, all or nothing. */
@Singleton
public class BulkCounting {
  private static final int MOST_BYTES = 10 << 20;

  private final Counting counting;
  private final StrictJson json;
  private final Checks checks;

  /** One upload at a time fits the heap. */
  private final Semaphore turn = new Semaphore(1, true);

  /**
   * What an upload did.
   *
   * @param shortfalls how many of its SKUs now have fewer on hand than are reserved
   */
  public record Counted(int counted, long shortfalls) {}

  BulkCounting(Counting counting, StrictJson json, Checks checks) {
    this.counting = counting;
    this.json = json;
    this.checks = checks;
  }

  public Counted set(Upload upload, boolean isJson, String by)
      throws IOException, InterruptedException {
    if (Files.size(upload.file()) > MOST_BYTES) {
      throw Problems.tooLarge("The body is larger than 10 MB; send the counts in parts");
    }
    if (!turn.tryAcquire(5, TimeUnit.SECONDS)) {
      throw Problems.unavailable("Another upload of counts is under way");
    }
    try {
      Counts counts =
          isJson
              ? (Counts) json.read(Files.readAllBytes(upload.file()), Counts.class)
              : new Counts(CountSheet.read(upload.file(), checks));
      List<Count> items = counts.checkedBy(checks);
      return new Counted(items.size(), counting.setAll(items, by));
    } finally {
      turn.release();
    }
  }
}
