package io.sifang.order.intake;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.support.database.Outage;
import io.sifang.support.http.Allowance;
import io.sifang.support.problems.Problems;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Group commit. One thread stores whatever arrived while it was storing the last batch, so a lone
 * order never waits, and a flood shares its flushes to disk.
 */
@Singleton
public class Intake {
  /** Counted in order lines, which is what takes the memory. */
  private static final int MOST_WAITING = 20_000;

  private static final int MOST_IN_BATCH = 2_000;

  private final Placing placing;
  private final Pace pace;
  private final Allowance allowance;
  private final BlockingQueue<Waiting> queue = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private final Worker worker = new Worker("intake", this::storeNextBatch);

  private record Waiting(Submission submission, CompletableFuture<Placement> answer) {}

  Intake(Placing placing, Pace pace, Allowance allowance) {
    this.allowance = allowance;
    this.pace = pace;
    this.placing = placing;
  }

  void start(@Observes StartupEvent event) {
    worker.start();
  }

  void stop(@Observes ShutdownEvent event) {
    worker.close();
  }

  /** Completes once the order is on disk, or fails with a 503 in good time. */
  public CompletableFuture<Placement> submit(Submission submission) {
    if (!room.tryAcquire(submission.weight())) {
      throw Problems.unavailable("Too many orders are waiting to be stored");
    }
    CompletableFuture<Placement> answer = new CompletableFuture<>();
    queue.add(new Waiting(submission, answer));
    return answer
        .orTimeout(allowance.ofANewCall().toMillis(), TimeUnit.MILLISECONDS)
        .exceptionallyCompose(
            failure ->
                CompletableFuture.failedFuture(
                    failure instanceof TimeoutException || Outage.caused(failure)
                        ? Problems.unavailable(
                            "The database does not answer, so the order may or may not be stored")
                        : failure));
  }

  private void storeNextBatch() throws InterruptedException {
    List<Waiting> batch = nextBatch();
    long began = System.nanoTime();
    store(batch, true);
    Gathering.after(batch.size(), began, queue::size);
  }

  private List<Waiting> nextBatch() throws InterruptedException {
    List<Waiting> batch = new ArrayList<>();
    int weight = 0;
    Waiting next = queue.take();
    int mostOrders = pace.room();
    while (next != null) {
      batch.add(next);
      weight += next.submission.weight();
      next = weight < MOST_IN_BATCH && batch.size() < mostOrders ? queue.poll() : null;
    }
    room.release(weight);
    pace.took(batch.size());
    return batch;
  }

  /**
   * A failed batch is halved, so a bad order fails alone. A second try replaces a connection that a
   * database restart has broken.
   */
  private void store(List<Waiting> offered, boolean mayRepeat) {
    List<Waiting> batch = offered.stream().filter(each -> !each.answer.isDone()).toList();
    if (batch.isEmpty()) {
      return;
    }
    try {
      List<Placement> placements = placing.place(batch.stream().map(Waiting::submission).toList());
      for (int i = 0; i < batch.size(); i++) {
        batch.get(i).answer.complete(placements.get(i));
      }
    } catch (RuntimeException failure) {
      if (batch.size() > 1 && !Outage.caused(failure)) {
        store(batch.subList(0, batch.size() / 2), true);
        store(batch.subList(batch.size() / 2, batch.size()), true);
      } else if (mayRepeat) {
        store(batch, false);
      } else {
        batch.forEach(each -> each.answer.completeExceptionally(failure));
      }
    }
  }
}
