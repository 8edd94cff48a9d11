package io.sifang.stack.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One connection through a link. */
final class Wire {
  static final Predicate<String> NONE = answer -> false;

  private final Socket client;
  private final Supplier<Predicate<String>> fatalAnswer;
  private final Consumer<Wire> ended;
  private volatile @Nullable Socket server;
  private volatile boolean swallowing;

  Wire(Socket client, Supplier<Predicate<String>> fatalAnswer, Consumer<Wire> ended) {
    this.client = client;
    this.fatalAnswer = fatalAnswer;
    this.ended = ended;
  }

  static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "link");
    thread.setDaemon(true);
    thread.start();
  }

  void connect(List<Integer> ports) {
    for (int port : ports) {
      try {
        Socket connected = new Socket(InetAddress.getLoopbackAddress(), port);
        server = connected;
        inBackground(() -> carry(client, connected, () -> NONE));
        carry(connected, client, fatalAnswer);
        return;
      } catch (IOException away) {
        // The next port may answer.
      }
    }
    cut();
  }

  void swallow() {
    swallowing = true;
  }

  void cut() {
    close(client, true);
    close(server, true);
    ended.accept(this);
  }

  private void carry(Socket from, Socket to, Supplier<Predicate<String>> fatal) {
    byte[] buffer = new byte[16 << 10];
    try {
      to.setTcpNoDelay(true);
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        Predicate<String> test = fatal.get();
        if (!test.equals(NONE) && test.test(new String(buffer, 0, count, ISO_8859_1))) {
          cut();
        } else if (!swallowing) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
    } catch (IOException broken) {
      // Passed on below, like an orderly end.
    }
    if (!swallowing) {
      close(from, false);
      close(to, false);
      ended.accept(this);
    }
  }

  private static void close(@Nullable Socket socket, boolean reset) {
    if (socket != null) {
      try (socket) {
        socket.setSoLinger(reset, 0);
      } catch (IOException closedAlready) {
        // Which is all that was wanted.
      }
    }
  }
}
