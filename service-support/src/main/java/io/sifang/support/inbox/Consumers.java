package io.sifang.support.inbox;

import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.support.broker.Broker;
import io.sifang.support.tracing.Traces;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Runs a consumer for each inbox of the service. */
@Singleton
class Consumers {
  private final List<Consumer> consumers;
  private final List<Worker> workers;

  Consumers(
      Broker broker,
      Traces traces,
      @All List<Inbox> inboxes,
      @ConfigProperty(name = "sifang.timers.topology") Duration resubscribeAfter) {
    consumers =
        inboxes.stream()
            .map(inbox -> new Consumer(broker, inbox, traces, resubscribeAfter))
            .toList();
    workers =
        consumers.stream().map(each -> new Worker(each.queue(), each::listenUntilFault)).toList();
  }

  List<Consumer> all() {
    return consumers;
  }

  void start(@Observes StartupEvent event) {
    workers.forEach(Worker::start);
  }

  void stop(@Observes ShutdownEvent event) {
    workers.forEach(Worker::close);
  }
}
