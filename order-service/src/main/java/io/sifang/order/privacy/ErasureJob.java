package io.sifang.order.privacy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.quarkus.runtime.StartupEvent;
import io.sifang.model.message.ErasedOrder;
import io.sifang.order.messaging.parked.ParkedMessages;
import io.sifang.order.messaging.parked.ParkedReturns;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.persistence.ErasureQueries;
import io.sifang.order.orders.persistence.SearchBlocks;
import io.sifang.order.privacy.persistence.ErasureTable;
import io.sifang.order.privacy.persistence.PendingErasures;
import io.sifang.order.privacy.persistence.RemainingCopies;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.privacy.PersonalMessages;
import io.sifang.support.work.ThrottledFailureLog;
import io.sifang.support.work.Timers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Erases the pending orders as they close, and then this database's other copies of them. */
@Singleton
class ErasureJob {
  private static final Duration PAUSE = Duration.ofSeconds(1);
  private static final int SWEPT_AT_ONCE = 10_000;

  /** So sweeping takes a tenth of the time at most. */
  private static final int REST_PER_SWEEP = 9;

  private final PendingErasures pending;
  private final RemainingCopies copies;
  private final ErasureTable erasures;
  private final ErasureQueries queries;
  private final Eraser eraser;
  private final SearchBlocks searchBlocks;
  private final Outbox outbox;
  private final ParkedMessages parked;
  private final ParkedReturns parkedReturns;
  private final PersonalMessages messages;

  private long restsUntil = System.nanoTime();

  ErasureJob(
      PendingErasures pending,
      RemainingCopies copies,
      ErasureTable erasures,
      ErasureQueries queries,
      Eraser eraser,
      SearchBlocks searchBlocks,
      Outbox outbox,
      ParkedMessages parked,
      ParkedReturns parkedReturns,
      PersonalMessages messages) {
    this.pending = pending;
    this.copies = copies;
    this.erasures = erasures;
    this.queries = queries;
    this.eraser = eraser;
    this.searchBlocks = searchBlocks;
    this.outbox = outbox;
    this.parked = parked;
    this.parkedReturns = parkedReturns;
    this.messages = messages;
  }

  /** The sweep comes a pause after the erasure, so that work which had read the order has ended. */
  void start(@Observes StartupEvent event, Timers timers) {
    ThrottledFailureLog sweeping = new ThrottledFailureLog("Erasing stored messages");
    timers.every(
        PAUSE,
        "Erasing orders",
        () -> {
          sweeping.runAndLog(this::sweepIfRested);
          erasePending();
        });
  }

  private void erasePending() {
    List<PendingErasures.Entry> batch = pending.after(new UUID(0, 0), Eraser.BATCH);
    while (!batch.isEmpty()) {
      Set<UUID> closed =
          queries.closedAmong(batch.stream().map(PendingErasures.Entry::orderId).toList());
      batch.stream()
          .filter(entry -> closed.contains(entry.orderId()))
          .collect(
              groupingBy(
                  PendingErasures.Entry::requestedBy,
                  mapping(PendingErasures.Entry::orderId, toList())))
          .forEach((by, ids) -> eraseWithLaterLinks(ids, by));
      batch = pending.after(batch.get(batch.size() - 1).orderId(), Eraser.BATCH);
    }
  }

  /** An order may have been reshipped while its erasure waited. */
  @Transactional
  void eraseWithLaterLinks(List<UUID> ids, String by) {
    eraser.eraseIfClosed(ids, by);
    List<ErasureQueries.Link> links = queries.linksOf(ids);
    Set<UUID> erased = queries.erasedAmong(links.stream().map(ErasureQueries.Link::to).toList());
    for (ErasureQueries.Link link : links) {
      if (!erased.contains(link.to())) {
        erasures.addBeside(link.from(), link.to());
        pending.add(List.of(link.to()), by);
      }
    }
  }

  /** A sweep reads the whole outbox, which is long while the broker is away. */
  private void sweepIfRested() {
    long start = System.nanoTime();
    if (start - restsUntil >= 0) {
      sweep();
      long end = System.nanoTime();
      restsUntil = end + REST_PER_SWEEP * (end - start);
    }
  }

  /** A request that is deleted here and still matters is sent again, as the order now stands. */
  private void sweep() {
    Set<UUID> ids =
        copies.heldBy(RemainingCopies.HERE, SWEPT_AT_ONCE).stream()
            .map(ErasedOrder::id)
            .collect(toSet());
    if (ids.isEmpty()) {
      return;
    }
    Predicate<byte[]> hasTheirData = body -> messages.hasDataOf(ids, body);
    searchBlocks.forget(ids);
    // Before the outbox, to which a replay moves a parked message.
    parked.discardAll(parked.idsWhere(hasTheirData), OrderEvent.SYSTEM);
    parkedReturns.eraseThoseOf(ids);
    if (outbox.discard(hasTheirData)) {
      copies.remove(RemainingCopies.HERE, ids);
    }
  }
}
