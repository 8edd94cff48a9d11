package io.sifang.support.broker;

import com.rabbitmq.client.Channel;
import java.io.IOException;

/** One connection with one channel, on which the topology has been declared. */
public record Session(BatchingConnection connection, Channel channel) implements AutoCloseable {
  private static final int CLOSE_MILLIS = 500;

  static Session on(BatchingConnection connection, Topology topology) throws IOException {
    try {
      Channel channel = connection.createChannel();
      topology.declareOn(channel);
      return new Session(connection, channel);
    } catch (IOException | RuntimeException e) {
      connection.abort(CLOSE_MILLIS);
      throw e;
    }
  }

  @Override
  public void close() {
    connection.abort(CLOSE_MILLIS);
  }
}
