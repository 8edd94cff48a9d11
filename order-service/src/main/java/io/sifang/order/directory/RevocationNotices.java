package io.sifang.order.directory;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import io.quarkus.runtime.StartupEvent;
import io.sifang.model.message.AccessRevoked;
import io.sifang.model.message.CloudEvent;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.messaging.broker.Broker;
import io.sifang.support.messaging.broker.BrokerConnection;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.security.Directory;
import io.sifang.support.work.ThrottledFailureLog;
import io.sifang.support.work.Timers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeoutException;

/**
 * Tells each warehouse of a revocation by a queue in which no order waits. The comparison, which is
 * repeated until it is answered, remains the guarantee.
 */
@Singleton
class RevocationNotices {
  private static final Duration PAUSE = Duration.ofSeconds(1);

  /** So that none pile up for a warehouse that is away. */
  private static final String EXPIRY_MILLIS = "5000";

  private static final String JOB = "Announcing revocations";

  private final Directory directory;
  private final Warehouses warehouses;
  private final Broker broker;
  private final Codec codec;
  private final ThrottledFailureLog failureLog = new ThrottledFailureLog(JOB);
  private List<UUID> announced = List.of();

  RevocationNotices(Directory directory, Warehouses warehouses, Broker broker, Codec codec) {
    this.directory = directory;
    this.warehouses = warehouses;
    this.broker = broker;
    this.codec = codec;
  }

  void start(@Observes StartupEvent event, Timers timers) {
    timers.every(PAUSE, JOB, this::announceIfChanged);
  }

  /** As a rule it only compares two lists in memory. */
  private void announceIfChanged() {
    List<UUID> revoked = directory.stored().revoked();
    if (revoked.equals(announced)) {
      return;
    }
    try (BrokerConnection connection = broker.open("revocations")) {
      for (Warehouse warehouse : warehouses.all()) {
        publish(new AccessRevoked(warehouse.region(), revoked), connection.channel());
      }
      // The broker confirms the close only after it has taken what came before.
      connection.channel().close();
      announced = revoked;
      failureLog.succeeded();
    } catch (IOException | TimeoutException failure) {
      failureLog.failed(failure);
    }
  }

  private void publish(AccessRevoked notice, Channel channel) throws IOException {
    channel.basicPublish(
        notice.exchange(),
        notice.routingKey(),
        new AMQP.BasicProperties.Builder()
            .contentType(CloudEvent.MEDIA_TYPE)
            .expiration(EXPIRY_MILLIS)
            .build(),
        codec.encode(notice).body());
  }
}
