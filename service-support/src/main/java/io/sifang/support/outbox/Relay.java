package io.sifang.support.outbox;

import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.support.broker.Broker;
import io.sifang.support.broker.Session;
import io.sifang.support.outbox.OutboxRows.Row;
import io.sifang.support.tracing.Hop;
import io.sifang.support.tracing.Traces;
import io.sifang.support.work.Cadence;
import io.sifang.support.work.Trouble;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Moves messages from the outbox to the broker, a batch at a time. */
@Singleton
class Relay {
  /** A commit here wakes the relay at once. The poll finds what another replica left behind. */
  private static final Duration POLL = Duration.ofSeconds(1);

  /** Autovacuum comes once a minute at best, and until then each take steps over dead rows. */
  private static final int ROWS_BETWEEN_VACUUMS = 5_000;

  private final Broker broker;
  private final OutboxRows rows;
  private final Traces traces;
  private final Semaphore news = new Semaphore(0);
  private final Trouble trouble = new Trouble("The outbox relay");
  private final Worker worker = new Worker("relay", this::relayUntilFault);
  private final Cadence cadence;
  private final Duration confirmTimeout;
  private int rowsSinceVacuum;

  Relay(
      Broker broker,
      OutboxRows rows,
      Traces traces,
      @ConfigProperty(name = "sifang.relay-gap") Duration gap,
      @ConfigProperty(name = "sifang.timers.confirm") Duration confirmTimeout) {
    this.confirmTimeout = confirmTimeout;
    this.cadence = new Cadence(gap);
    this.traces = traces;
    this.broker = broker;
    this.rows = rows;
  }

  void start(@Observes StartupEvent event) {
    worker.start();
  }

  void stop(@Observes ShutdownEvent event) {
    worker.close();
  }

  void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) Outbox.Filled filled) {
    news.release();
  }

  private void relayUntilFault() throws InterruptedException {
    try (Session session = broker.open("relay")) {
      relayWith(new Publisher(session, confirmTimeout));
    } catch (IOException | TimeoutException | RuntimeException fault) {
      trouble.met(fault);
      Thread.sleep(POLL.toMillis());
    }
  }

  private void relayWith(Publisher publisher) throws InterruptedException {
    try {
      while (publisher.isOpen()) {
        news.drainPermits();
        List<Row> sent = QuarkusTransaction.requiringNew().call(() -> relayBatch(publisher));
        trouble.passed();
        vacuumIfDue(sent.size());
        boolean full = OutboxRows.isFull(sent);
        cadence.after(sent.size(), full);
        if (!full) {
          boolean unused = news.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS);
        }
      }
    } catch (QuarkusTransactionException fault) {
      trouble.met(fault);
      if (fault.getCause() instanceof InterruptedException closing) {
        throw closing;
      }
      // Each new connection would push one more copy of the batch at a broker that is already full.
      do {
        Thread.sleep(POLL.toMillis());
      } while (publisher.isBlocked());
    }
  }

  private List<Row> relayBatch(Publisher publisher)
      throws IOException, InterruptedException, TimeoutException {
    List<Row> batch = rows.take();
    BitSet refused;
    try (Hop hop = traces.publishing(batch.stream().map(Row::envelope).toList())) {
      refused = publisher.publish(hop.envelopes());
    }
    if (!refused.isEmpty()) {
      Log.warnf("RabbitMQ refused %d messages; is a bound queue full?", refused.cardinality());
      rows.putBack(refused.stream().mapToObj(batch::get).toList());
    }
    return batch;
  }

  private void vacuumIfDue(int sent) {
    rowsSinceVacuum += sent;
    if (rowsSinceVacuum >= ROWS_BETWEEN_VACUUMS) {
      rowsSinceVacuum = 0;
      rows.vacuum();
    }
  }
}
