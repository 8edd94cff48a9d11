package io.sifang.support.inbox;

import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.support.broker.Broker;
import io.sifang.support.tracing.Traces;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/** Runs a consumer for each inbox of the service. */
@Singleton
class Consumers {
  private final List<Consumer> consumers;
  private final List<Worker> workers;

  Consumers(Broker broker, Traces traces, @All List<Inbox> inboxes) {
    consumers = inboxes.stream().map(inbox -> new Consumer(broker, inbox, traces)).toList();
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
