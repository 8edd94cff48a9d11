package io.sifang.support.inbox;

import com.rabbitmq.client.ChannelContinuationTimeoutException;
import io.quarkus.logging.Log;
import io.sifang.support.broker.Session;
import java.io.IOException;

/**
 * Subscribes to one queue, and deletes it if it has stopped working. A quorum queue that is made
 * just before RabbitMQ dies can come back without a leader, and never elects one. Deleting is safe,
 * as the next session declares the queue again and what was in it is asked for again.
 */
final class Subscriber {
  private static final int MOST_TIMEOUTS = 3;

  private final String queue;
  private int timeouts;

  Subscriber(String queue) {
    this.queue = queue;
  }

  /** The session has just declared the topology, so the broker itself is known to answer. */
  Subscription subscribe(Session session) throws IOException {
    if (timeouts >= MOST_TIMEOUTS) {
      timeouts = 0;
      Log.warnf("RabbitMQ answers but its queue %s does not, so it is made anew", queue);
      session.channel().queueDelete(queue);
      throw new IOException("the queue was deleted");
    }
    try {
      Subscription subscription = new Subscription(session, queue);
      timeouts = 0;
      return subscription;
    } catch (ChannelContinuationTimeoutException silent) {
      timeouts++;
      throw silent;
    }
  }
}
