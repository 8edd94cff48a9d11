package io.sifang.chaos.rig;

import io.sifang.stack.network.Link;
import java.util.concurrent.atomic.AtomicInteger;

/** Knows when a service has an excuse for not answering: it is dead, frozen or cut off. */
public final class Door {
  private final AtomicInteger closures = new AtomicInteger();
  private final AtomicInteger slams = new AtomicInteger();
  private final AtomicInteger openings = new AtomicInteger();
  private volatile boolean diverted;

  /** How the door stood when a call began. */
  public record Visit(boolean closed, int slams) {}

  /** Excuses the calls in flight, and all that begin before it opens again. */
  public Link.Break slam() {
    Link.Break closure = close();
    slams.incrementAndGet();
    return closure;
  }

  /** Excuses only the calls that begin from now on. */
  public Link.Break close() {
    closures.incrementAndGet();
    return () -> {
      openings.incrementAndGet();
      closures.decrementAndGet();
    };
  }

  /**
   * Sends the calls through the service's link, so that they can be broken. At other times they go
   * direct, so that the link's own wait for a core is not counted against the service.
   */
  public Link.Break divert() {
    diverted = true;
    return () -> diverted = false;
  }

  boolean isDiverted() {
    return diverted;
  }

  public Visit visit() {
    int slamsSoFar = slams.get();
    return new Visit(closures.get() > 0, slamsSoFar);
  }

  public boolean excuses(Visit visit) {
    return visit.closed || visit.slams != slams.get();
  }

  /** A connection that was made before the latest opening may be dead. */
  public int openings() {
    return openings.get();
  }
}
