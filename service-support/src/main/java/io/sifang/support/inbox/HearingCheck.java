package io.sifang.support.inbox;

import io.sifang.support.inbox.Consumer.Hearing;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** A service is ready only while it hears its queues, unless it is built to work without. */
@Readiness
@Singleton
class HearingCheck implements HealthCheck {
  private final Consumers consumers;
  private final boolean readyWithoutBroker;

  HearingCheck(
      Consumers consumers,
      @ConfigProperty(name = "sifang.ready-without-broker", defaultValue = "false")
          boolean readyWithoutBroker) {
    this.consumers = consumers;
    this.readyWithoutBroker = readyWithoutBroker;
  }

  @Override
  public HealthCheckResponse call() {
    HealthCheckResponseBuilder response = HealthCheckResponse.named("queues");
    boolean ready = true;
    for (Consumer consumer : consumers.all()) {
      Hearing hearing = consumer.hearing();
      response.withData(consumer.queue(), hearing.name());
      ready &=
          hearing == Hearing.LISTENING || (hearing == Hearing.BROKER_AWAY && readyWithoutBroker);
    }
    return response.status(ready).build();
  }
}
