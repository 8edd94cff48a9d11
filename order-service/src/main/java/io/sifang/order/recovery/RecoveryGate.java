package io.sifang.order.recovery;

import static java.util.Objects.requireNonNullElse;

import io.sifang.model.Region;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.web.problems.Problems;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.UriInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this replica from answering about orders until the warehouses that it can reach agree.
 * Until then a known order might be 404, and a repeat would be placed as new.
 */
@Readiness
@Default
@Singleton
public class RecoveryGate implements HealthCheck {
  /** A warehouse that has not answered for this long counts as out of reach. */
  static final Duration TIMEOUT = Duration.ofSeconds(5);

  /** The same, once another has answered and shown no loss. */
  static final Duration TIMEOUT_FOR_THE_REST = Duration.ofSeconds(2);

  private static final Pattern GUARDED =
      Pattern.compile("/(console/)?(orders|imports?|holds|new)(/.*)?");

  private final Map<Region, Long> lastAnswers = new HashMap<>();
  private @Nullable UUID epochId;
  private long lastQuestionBeforeStart;
  private long deadline;
  private @Nullable Long firstUpdate;
  private volatile boolean hasOpened;
  private volatile boolean isReady;
  private volatile List<Region> waitingFor = List.of();

  void started(long lastQuestion) {
    lastQuestionBeforeStart = lastQuestion;
  }

  /** Only {@link RecoveryJob}'s thread calls this. */
  void update(Epoch epoch, List<Comparison> comparisons, long nanoTime) {
    if (!epoch.id().equals(epochId)) {
      epochId = epoch.id();
      deadline = nanoTime + TIMEOUT.toNanos();
    }
    List<Region> open = new ArrayList<>();
    for (Comparison comparison : comparisons) {
      Long before = lastAnswers.put(comparison.warehouse(), comparison.answered());
      if (!comparison.isFetched() && before != null && before != comparison.answered()) {
        deadline = nanoTime + TIMEOUT.toNanos();
      }
      if (!comparison.isFetched()
          || (!comparison.legacy() && comparison.answered() <= lastQuestionBeforeStart)) {
        open.add(comparison.warehouse());
      }
    }
    if (!epoch.mending() && open.size() < comparisons.size()) {
      deadline = nanoTime + Math.min(deadline - nanoTime, TIMEOUT_FOR_THE_REST.toNanos());
    }
    waitingFor = deadline - nanoTime > 0 ? List.copyOf(open) : List.of();
    hasOpened |= waitingFor.isEmpty();
    firstUpdate = requireNonNullElse(firstUpdate, nanoTime);
    isReady |= hasOpened || nanoTime - firstUpdate > TIMEOUT.toNanos();
  }

  /** Empty while the gate is open. */
  List<Region> waitingFor() {
    return waitingFor;
  }

  @ServerRequestFilter
  public void refuseWhileComparing(UriInfo uri) {
    if ((!hasOpened || !waitingFor.isEmpty()) && GUARDED.matcher(uri.getPath()).matches()) {
      throw Problems.unavailable(m -> m.comparingWith(waitingFor));
    }
  }

  /**
   * A replica that has just started gets no calls that it would refuse. One that is mending for
   * longer is ready, so that an operator can see why orders wait.
   */
  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("comparison").status(isReady).build();
  }
}
