package io.sifang.support.http;

import io.smallrye.health.SmallRyeHealth;
import io.smallrye.health.SmallRyeHealthReporter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.function.Supplier;

/**
 * Answers UP or DOWN on the main port, for load balancers that can probe no other. The details,
 * which may name hosts, stay on the management port.
 */
@Singleton
class HealthOnMainPort {
  void install(@Observes Router router, SmallRyeHealthReporter health) {
    serve(router, "/q/health", health::getHealthAsync);
    serve(router, "/q/health/live", health::getLivenessAsync);
    serve(router, "/q/health/ready", health::getReadinessAsync);
  }

  private static void serve(Router router, String path, Supplier<Uni<SmallRyeHealth>> check) {
    router
        .get(path)
        .blockingHandler(
            context -> {
              boolean down = check.get().await().indefinitely().isDown();
              context
                  .response()
                  .setStatusCode(down ? 503 : 200)
                  .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                  .end(down ? "{\"status\":\"DOWN\"}" : "{\"status\":\"UP\"}");
            },
            false);
  }
}
