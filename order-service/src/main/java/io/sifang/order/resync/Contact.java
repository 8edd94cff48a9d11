package io.sifang.order.resync;

import io.sifang.model.Region;
import io.sifang.model.message.EventRange;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * How things stand with one warehouse. A time of {@link Instant#EPOCH} means never.
 *
 * @param missing the events that should have arrived by now
 * @param oldestUnanswered when the request that has waited longest was sent; now, if there is none
 */
record Contact(
    Region warehouse,
    List<EventRange> missing,
    Instant oldestUnanswered,
    Instant heardAt,
    Instant resyncAskedAt,
    Instant answeredThrough) {

  private static final Duration PATIENCE = Duration.ofSeconds(8);
  private static final Duration SILENCE = Duration.ofSeconds(20);
  private static final Duration PAUSE_IF_ANSWERED = Duration.ofSeconds(3);
  private static final Duration PAUSE_IF_ALIVE = Duration.ofSeconds(8);
  private static final Duration PAUSE_IF_SILENT = Duration.ofSeconds(25);

  /**
   * Whether to ask the warehouse to resync. A question is one small message, and a warehouse that
   * is behind or away is asked less often, so a long queue is never flooded.
   */
  boolean wantsResync(Instant now) {
    boolean silent = heardAt.isBefore(now.minus(SILENCE));
    boolean inDoubt =
        !missing.isEmpty()
            || oldestUnanswered.isBefore(now.minus(PATIENCE))
            // Without heartbeats, only a question shows that the last events were lost.
            || (silent && !heardAt.equals(Instant.EPOCH));
    Duration pause =
        !answeredThrough.isBefore(resyncAskedAt)
            ? PAUSE_IF_ANSWERED
            : silent ? PAUSE_IF_SILENT : PAUSE_IF_ALIVE;
    return inDoubt && !now.isBefore(resyncAskedAt.plus(pause));
  }
}
