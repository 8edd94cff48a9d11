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

  /**
   * Whether to ask the warehouse to resync. A question is one small message, and a warehouse that
   * is behind or away is asked less often, so a long queue is never flooded.
   */
  boolean wantsResync(Instant now, ResyncSettings settings) {
    boolean silent = heardAt.isBefore(now.minus(settings.silence()));
    boolean inDoubt =
        !missing.isEmpty()
            || oldestUnanswered.isBefore(now.minus(settings.unanswered()))
            // Without heartbeats, only a question shows that the last events were lost.
            || (silent && !heardAt.equals(Instant.EPOCH));
    Duration pause =
        !answeredThrough.isBefore(resyncAskedAt)
            ? settings.pauseIfAnswered()
            : silent ? settings.pauseIfSilent() : settings.pauseIfAlive();
    return inDoubt && !now.isBefore(resyncAskedAt.plus(pause));
  }
}
