package io.sifang.e2e.deploy;

import java.util.concurrent.atomic.AtomicInteger;

/** Linux answers on all of 127.0.0.0/8, so each pod can have an address and keep its real ports. */
final class Loopback {
  private static final long PROCESS = ProcessHandle.current().pid();
  private static final AtomicInteger LAST = new AtomicInteger();

  private Loopback() {}

  static String newAddress() {
    return "127.%d.%d.%d".formatted(2 + PROCESS / 256 % 250, PROCESS % 256, LAST.incrementAndGet());
  }
}
