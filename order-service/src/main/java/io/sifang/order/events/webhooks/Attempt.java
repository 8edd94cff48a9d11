package io.sifang.order.events.webhooks;

import io.sifang.model.message.CloudEvent;
import io.sifang.order.events.feed.EventData;
import io.sifang.support.text.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One try at one delivery.
 *
 * @param number from 1
 * @param firstAt the first attempt since the delivery was queued or replayed
 */
public record Attempt(
    UUID deliveryId,
    Webhook webhook,
    CloudEvent<EventData> event,
    int number,
    Instant firstAt,
    Instant at) {
  /** For the whole attempt: the name look-up, the connection and the answer. */
  public static final Duration TIMEOUT = Duration.ofSeconds(15);

  /**
   * How it ended: with the receiver's status, or with the fault that kept it from giving one.
   *
   * @param notBefore set if the receiver has asked to be sent nothing until then
   */
  public record Outcome(
      Attempt attempt,
      @Nullable Integer httpStatus,
      @Nullable Phrase fault,
      @Nullable Instant notBefore) {
    public UUID webhookId() {
      return attempt.webhook.id();
    }

    public boolean succeeded() {
      return httpStatus != null && httpStatus / 100 == 2;
    }

    /** In Standard Webhooks, 410 asks for no more events. */
    boolean isGone() {
      return httpStatus != null && httpStatus == 410;
    }

    /** When to try again; empty if never. While a webhook is paused, no event is given up. */
    public Optional<Instant> retryAt(double jitter) {
      if (succeeded() || isGone()) {
        return Optional.empty();
      } else if (notBefore != null) {
        return Optional.of(notBefore);
      } else if (attempt.isProbe()) {
        return Optional.of(attempt.at.plus(Circuit.MIN_PAUSE));
      }
      return Retries.next(attempt.firstAt, attempt.at, jitter);
    }
  }

  boolean isProbe() {
    return webhook.circuit().isPaused();
  }

  public Outcome answered(int httpStatus, Optional<Instant> notBefore) {
    return new Outcome(this, httpStatus, null, notBefore.orElse(null));
  }

  public Outcome failed(Phrase fault) {
    return new Outcome(this, null, fault, null);
  }
}
