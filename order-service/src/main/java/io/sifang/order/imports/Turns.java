package io.sifang.order.imports;

import io.sifang.support.problems.Problems;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Shares the heap between imports: one large file at a time, with room for small ones beside it.
 */
final class Turns {
  private static final int SHARES = 10;
  private static final int OF_A_LARGE_FILE = 8;
  private static final int BYTES_PER_SHARE = 128 << 10;
  private static final int MOST_WAITING = 8;
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Semaphore free = new Semaphore(SHARES);

  /** Closing it lets the next import in. */
  interface Turn extends AutoCloseable {
    @Override
    void close();
  }

  Turn await(long bytes) {
    int shares = (int) Math.min(OF_A_LARGE_FILE, 1 + bytes / BYTES_PER_SHARE);
    try {
      long patience = free.getQueueLength() < MOST_WAITING ? PATIENCE.toSeconds() : 0;
      if (free.tryAcquire(shares, patience, TimeUnit.SECONDS)) {
        return () -> free.release(shares);
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw Problems.unavailable("Other imports are running");
  }
}
