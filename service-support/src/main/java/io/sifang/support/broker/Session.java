package io.sifang.support.broker;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import java.io.IOException;
import java.net.Socket;

/** One connection with one channel, on which the topology has been declared. */
public record Session(Channel channel, Socket socket) implements AutoCloseable {
  private static final int CLOSE_MILLIS = 500;

  static Session on(Connection connection, Socket socket, Topology topology) throws IOException {
    try {
      Channel channel = connection.createChannel();
      topology.declareOn(channel);
      return new Session(channel, socket);
    } catch (IOException | RuntimeException e) {
      connection.abort(CLOSE_MILLIS);
      throw e;
    }
  }

  @Override
  public void close() {
    channel.getConnection().abort(CLOSE_MILLIS);
  }
}
