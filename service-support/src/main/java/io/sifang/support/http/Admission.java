package io.sifang.support.http;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.sifang.support.problems.Problems;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the requests in flight, and lets them finish at shutdown. Quarkus's own graceful shutdown
 * would turn newcomers away without a Retry-After.
 */
@Singleton
class Admission {
  private static final int MOST_IN_FLIGHT = 1_024;
  private static final Duration PATIENCE_AT_SHUTDOWN = Duration.ofSeconds(12);
  private static final int PRIORITY = 500;

  private final Refusals refusals;
  private final Handler<RoutingContext> overloaded;
  private final Semaphore room = new Semaphore(MOST_IN_FLIGHT);
  private volatile boolean stopping;

  Admission(Refusals refusals) {
    this.refusals = refusals;
    overloaded = refusals.always(Problems.unavailable("The service is overloaded"));
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, PRIORITY);
  }

  private void admit(RoutingContext context) {
    if (stopping) {
      context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
      refusals.refuse(context, Problems.unavailable("The service is stopping"));
    } else if (room.tryAcquire()) {
      context.addEndHandler(ended -> room.release());
      context.next();
    } else {
      overloaded.handle(context);
    }
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    stopping = true;
    boolean unused =
        room.tryAcquire(MOST_IN_FLIGHT, PATIENCE_AT_SHUTDOWN.toSeconds(), TimeUnit.SECONDS);
  }
}
