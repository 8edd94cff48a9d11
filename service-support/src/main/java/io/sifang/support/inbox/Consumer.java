package io.sifang.support.inbox;

import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.sifang.support.broker.Broker;
import io.sifang.support.broker.Envelope;
import io.sifang.support.broker.Refusal;
import io.sifang.support.broker.Session;
import io.sifang.support.broker.Unprocessable;
import io.sifang.support.database.Outage;
import io.sifang.support.tracing.Hop;
import io.sifang.support.tracing.Traces;
import io.sifang.support.work.Cadence;
import io.sifang.support.work.Trouble;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Feeds one inbox. It waits out an outage, and parks only the message that is at fault. */
final class Consumer {
  private static final Duration PAUSE = Duration.ofMillis(500);

  enum Hearing {
    STARTING,
    LISTENING,
    BROKER_AWAY,
    REFUSED
  }

  private final Broker broker;
  private final Inbox inbox;
  private final Traces traces;
  private final Duration resubscribeAfter;
  private final Subscriber subscriber;
  private final Trouble trouble;
  private final Cadence cadence = new Cadence(Duration.ofMillis(100));
  private volatile Hearing hearing = Hearing.STARTING;

  Consumer(Broker broker, Inbox inbox, Traces traces, Duration resubscribeAfter) {
    this.resubscribeAfter = resubscribeAfter;
    this.traces = traces;
    this.broker = broker;
    this.inbox = inbox;
    this.subscriber = new Subscriber(inbox.queue());
    this.trouble = new Trouble("The consumer of " + inbox.queue());
  }

  String queue() {
    return inbox.queue();
  }

  Hearing hearing() {
    return hearing;
  }

  /** Also returns when it needs a new subscription, to be called again at once. */
  void listenUntilFault() throws InterruptedException {
    try (Session session = broker.open(inbox.queue())) {
      Subscription subscription = subscriber.subscribe(session);
      hearing = Hearing.LISTENING;
      trouble.passed();
      while (subscription.isLive()) {
        if (subscription.hasBeenSilentFor(resubscribeAfter) || subscription.isSpent()) {
          return;
        }
        List<Envelope> batch = subscription.take();
        if (!batch.isEmpty() && settles(batch, subscription)) {
          subscription.acknowledgeTaken();
          cadence.after(batch.size(), subscription.wasFull());
        }
      }
      throw new IOException("the connection was lost, or the queue deleted");
    } catch (IOException | TimeoutException | RuntimeException fault) {
      hearing = Refusal.in(fault).isPresent() ? Hearing.REFUSED : Hearing.BROKER_AWAY;
      trouble.met(fault);
      Thread.sleep(PAUSE.toMillis());
    }
  }

  /** Keeps the batch through an outage: handing it back would only bring it round again. */
  private boolean settles(List<Envelope> batch, Subscription subscription)
      throws InterruptedException {
    while (subscription.isLive()) {
      try (Hop hop = traces.processing(batch)) {
        handleOrPark(hop.envelopes());
        trouble.passed();
        return true;
      } catch (RuntimeException outage) {
        trouble.met(outage);
        Thread.sleep(PAUSE.toMillis());
      }
    }
    return false;
  }

  /** Halves a batch that fails, until the bad message stands alone. */
  private void handleOrPark(List<Envelope> batch) {
    try {
      QuarkusTransaction.requiringNew().run(() -> inbox.handle(batch));
    } catch (RuntimeException failure) {
      if (Outage.caused(failure)) {
        throw failure;
      } else if (batch.size() > 1) {
        handleOrPark(batch.subList(0, batch.size() / 2));
        handleOrPark(batch.subList(batch.size() / 2, batch.size()));
      } else {
        park(batch.get(0), failure);
      }
    }
  }

  private void park(Envelope envelope, RuntimeException failure) {
    String cause = "Unprocessable: " + causeOf(failure);
    QuarkusTransaction.requiringNew().run(() -> inbox.park(envelope, cause));
    Log.warnf(
        failure instanceof Unprocessable ? null : failure,
        "Parked a message from %s. %s",
        inbox.queue(),
        cause);
  }

  private static String causeOf(RuntimeException failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    return root instanceof Unprocessable ? String.valueOf(root.getMessage()) : root.toString();
  }
}
