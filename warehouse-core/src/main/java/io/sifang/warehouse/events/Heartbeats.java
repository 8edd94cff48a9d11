package io.sifang.warehouse.events;

import io.quarkus.scheduler.Scheduled;
import io.sifang.model.message.CloudEvent;
import io.sifang.model.message.Heartbeat;
import io.sifang.support.broker.Codec;
import io.sifang.support.broker.Envelope;
import io.sifang.support.outbox.Outbox;
import io.sifang.support.work.Trouble;
import io.sifang.warehouse.identity.ThisWarehouse;
import io.smallrye.reactive.messaging.rabbitmq.OutgoingRabbitMQMetadata;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jspecify.annotations.Nullable;

/** Announces the latest event number, so that the loss of the very last event shows too. */
@Singleton
class Heartbeats {
  private final Emitter<byte[]> emitter;
  private final ThisWarehouse warehouse;
  private final EventCounter counter;
  private final Outbox outbox;
  private final Codec codec;
  private final Clock clock;
  private final Trouble trouble = new Trouble("The heartbeat");
  private volatile @Nullable Heartbeat prepared;

  Heartbeats(
      @Channel("heartbeats") @OnOverflow(OnOverflow.Strategy.DROP) Emitter<byte[]> emitter,
      ThisWarehouse warehouse,
      EventCounter counter,
      Outbox outbox,
      Codec codec,
      Clock clock) {
    this.emitter = emitter;
    this.warehouse = warehouse;
    this.counter = counter;
    this.outbox = outbox;
    this.codec = codec;
    this.clock = clock;
  }

  @Scheduled(
      every = "${sifang.timers.heartbeat}",
      concurrentExecution = Scheduled.ConcurrentExecution.SKIP,
      // The emitter is wired while the service starts.
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void beat() {
    trouble.watch(this::sendOnceItsEventsHaveLeft);
  }

  /** A heartbeat that overtook events still in the outbox would make them look lost. */
  private void sendOnceItsEventsHaveLeft() {
    Heartbeat due = prepared;
    if (due != null) {
      if (outbox.oldestUntried().filter(written -> written.isBefore(due.at())).isPresent()) {
        return;
      }
      send(codec.encode(due));
    }
    prepared = new Heartbeat(warehouse.region(), counter.latest(), clock.instant());
  }

  private void send(Envelope envelope) {
    emitter.send(
        Message.of(envelope.body())
            .addMetadata(
                OutgoingRabbitMQMetadata.builder()
                    .withRoutingKey(envelope.routingKey())
                    .withContentType(CloudEvent.MEDIA_TYPE)
                    .build()));
  }
}
