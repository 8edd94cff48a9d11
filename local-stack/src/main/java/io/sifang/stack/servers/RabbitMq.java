package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;

import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** The stack's RabbitMQ as its clients see it, wherever it runs. */
public record RabbitMq(int port, String password) {
  public static final String USER = "sifang";

  /** Makes the start script become the Erlang VM instead of staying on as its parent. */
  static final String EXEC_THE_VM = "RUNNING_UNDER_SYSTEMD";

  private static final byte[] PROTOCOL_HEADER = {'A', 'M', 'Q', 'P', 0, 0, 9, 1};
  private static final int METHOD_FRAME = 1;

  public String url() {
    return "amqp://%s:%s@%s:%d/%%2F".formatted(USER, password, LOOPBACK, port);
  }

  Program.Traits traits() {
    return new Program.Traits("rabbitmq", this::greets, Signal.TERM);
  }

  /** An open port is not enough: an engine's proxy accepts before the broker listens. */
  private boolean greets() throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(5_000);
      socket.getOutputStream().write(PROTOCOL_HEADER);
      return socket.getInputStream().read() == METHOD_FRAME;
    }
  }
}
