package io.sifang.support.broker;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Declares the topology again and again, because a deleted binding closes no connection. */
@Singleton
class TopologyKeeper {
  private static final Duration INTERVAL = Duration.ofSeconds(10);

  private final Worker worker;

  TopologyKeeper(Broker broker) {
    worker =
        new Worker(
            "topology",
            () -> {
              Thread.sleep(INTERVAL.toMillis());
              broker.open("topology").close();
            });
  }

  void start(@Observes StartupEvent event) {
    worker.start();
  }

  void stop(@Observes ShutdownEvent event) {
    worker.close();
  }
}
