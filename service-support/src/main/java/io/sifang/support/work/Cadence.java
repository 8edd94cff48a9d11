package io.sifang.support.work;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Spaces a worker's batches while it is busy. A batch costs its round trips and its flush to disk
 * however small it is, so in a flood fewer and larger ones do the same work for far less. A lone
 * message never waits, and neither does a backlog.
 */
public final class Cadence {
  private static final int BUSY = 4;
  private static final int LARGE_ENOUGH = 250;

  private final long gapNanos;
  private long lastEnded = System.nanoTime();

  public Cadence(Duration gap) {
    gapNanos = gap.toNanos();
  }

  public void after(int batchSize) throws InterruptedException {
    if (BUSY <= batchSize && batchSize < LARGE_ENOUGH) {
      TimeUnit.NANOSECONDS.sleep(lastEnded + gapNanos - System.nanoTime());
    }
    lastEnded = System.nanoTime();
  }
}
