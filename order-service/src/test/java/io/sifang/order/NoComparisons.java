package io.sifang.order;

import static org.awaitility.Awaitility.await;

import io.quarkus.runtime.StartupEvent;
import io.sifang.model.message.Heartbeat;
import io.sifang.order.recovery.RecoveryGate;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.warehouses.Warehouses;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Instant;
import org.eclipse.microprofile.health.HealthCheckResponse;

/** No warehouse runs beside these tests, so each counts as one that cannot compare. */
@Singleton
class NoComparisons {
  void start(
      @Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) StartupEvent event,
      Warehouses warehouses,
      Comparisons comparisons,
      RecoveryGate gate) {
    warehouses
        .all()
        .forEach(
            warehouse ->
                comparisons.heard(
                    new Heartbeat(warehouse.region(), 0, Instant.EPOCH, null, false, null)));
    await().until(() -> gate.call().getStatus() == HealthCheckResponse.Status.UP);
  }
}
