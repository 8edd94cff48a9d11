package io.sifang.stack.network;

import io.sifang.stack.StackException;
import io.sifang.stack.programs.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** A TCP proxy between two programs. Given several ports, it takes the first that answers. */
public final class Link implements AutoCloseable {
  private final int port = Ports.free();
  private final List<Integer> targets;
  private final ServerSocket listener;
  private final Set<Wire> wires = ConcurrentHashMap.newKeySet();
  private final AtomicInteger refusals = new AtomicInteger();
  private volatile boolean swallowing;
  private volatile Predicate<String> fatalAnswer = Wire.NONE;

  /** A state of the link that lasts until it is closed. */
  public interface Break extends AutoCloseable {
    @Override
    void close();
  }

  public Link(List<Integer> targets) {
    this.targets = targets;
    try {
      listener = new ServerSocket(port, 256, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new StackException("Cannot listen on port " + port, e);
    }
    Wire.inBackground(this::accept);
  }

  public int port() {
    return port;
  }

  /** Those that were swallowed count until the link is healed. */
  public int connections() {
    return wires.size();
  }

  /** Resets every connection. New ones get through. */
  public void cut() {
    wires.forEach(Wire::cut);
  }

  /** Resets every connection, old or new. */
  public Break refuse() {
    refusals.incrementAndGet();
    cut();
    return refusals::decrementAndGet;
  }

  /** Nothing arrives, and neither end is told, not even that the other has hung up. */
  public Break swallow() {
    swallowing = true;
    wires.forEach(Wire::swallow);
    return () -> {
      swallowing = false;
      cut();
    };
  }

  /** Resets a connection in place of passing on such an answer, whose bytes are read as Latin-1. */
  public Break cutAt(Predicate<String> answer) {
    fatalAnswer = answer;
    return () -> fatalAnswer = Wire.NONE;
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        Wire wire = new Wire(client, () -> fatalAnswer, wires::remove);
        wires.add(wire);
        if (swallowing) {
          wire.swallow();
        }
        if (refusals.get() > 0) {
          wire.cut();
        } else {
          Wire.inBackground(() -> wire.connect(targets));
        }
      }
    } catch (IOException closed) {
      cut();
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
