package io.sifang.support.inbox;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.ChannelContinuationTimeoutException;
import com.rabbitmq.client.ShutdownSignalException;
import io.quarkus.logging.Log;
import io.sifang.support.broker.Session;
import java.io.IOException;

/**
 * Subscribes to one queue, and deletes it if it has stopped working. A quorum queue that is made
 * just before RabbitMQ dies can come back without a leader, so that subscribing times out, or
 * without a process, so that it is an internal error. Neither mends itself. Deleting is safe, as
 * the next session declares the queue again and what was in it is asked for again.
 */
final class Subscriber {
  private static final int MOST_TIMEOUTS = 3;

  /** These come twice a second, and an election may cause a few: so also about 15 s of them. */
  private static final int MOST_INTERNAL_ERRORS = 30;

  private final String queue;
  private int timeouts;
  private int internalErrors;

  Subscriber(String queue) {
    this.queue = queue;
  }

  /** The session has just declared the topology, so the broker itself is known to answer. */
  Subscription subscribe(Session session) throws IOException {
    if (timeouts >= MOST_TIMEOUTS || internalErrors >= MOST_INTERNAL_ERRORS) {
      forgetFailures();
      Log.warnf("RabbitMQ answers but its queue %s does not, so it is made anew", queue);
      session.channel().queueDelete(queue);
      throw new IOException("the queue was deleted");
    }
    try {
      Subscription subscription = new Subscription(session, queue);
      forgetFailures();
      return subscription;
    } catch (ChannelContinuationTimeoutException silent) {
      timeouts++;
      throw silent;
    } catch (IOException failure) {
      if (failure.getCause() instanceof ShutdownSignalException signal
          && signal.getReason() instanceof AMQP.Connection.Close close
          && close.getReplyCode() == AMQP.INTERNAL_ERROR) {
        internalErrors++;
      }
      throw failure;
    }
  }

  private void forgetFailures() {
    timeouts = 0;
    internalErrors = 0;
  }
}
