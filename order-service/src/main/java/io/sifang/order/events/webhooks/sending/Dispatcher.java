package io.sifang.order.events.webhooks.sending;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.sifang.order.events.webhooks.Attempt;
import io.sifang.order.events.webhooks.Attempt.Outcome;
import io.sifang.order.events.webhooks.Circuit;
import io.sifang.order.events.webhooks.Webhook;
import io.sifang.order.events.webhooks.persistence.DeliveryQueue;
import io.sifang.support.work.Worker;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The thread that starts deliveries and records their outcomes. It waits only briefly for answers,
 * and each webhook has its own limit of attempts in flight, so a slow receiver delays only itself.
 */
@Singleton
class Dispatcher {
  private static final int MAX_IN_FLIGHT = 16;
  private static final Duration IDLE_PAUSE = Duration.ofMillis(500);

  /** A round costs the same for one outcome as for many, so it waits this long for the others. */
  private static final Duration LINGER = Duration.ofMillis(5);

  private final WebhookStates states;
  private final FeedFollower follower;
  private final DeliveryQueue queue;
  private final Sender sender;
  private final WebhookGauges gauges;
  private final BlockingQueue<Outcome> arriving = new LinkedBlockingQueue<>();
  private final List<Outcome> unrecorded = new ArrayList<>();
  private final Map<UUID, Integer> inFlight = new HashMap<>();
  private final Worker worker = new Worker("webhooks", this::round);

  Dispatcher(
      WebhookStates states,
      FeedFollower follower,
      DeliveryQueue queue,
      Sender sender,
      WebhookGauges gauges) {
    this.states = states;
    this.follower = follower;
    this.queue = queue;
    this.sender = sender;
    this.gauges = gauges;
  }

  void start(@Observes StartupEvent event) {
    worker.start();
  }

  void stop(@Observes ShutdownEvent event) {
    worker.close();
  }

  private void round() throws InterruptedException {
    collectOutcomes();
    Map<Webhook.State, List<Webhook>> byState = states.read();
    Set<UUID> succeeding = succeedingAmong(byState.getOrDefault(Webhook.State.SENDING, List.of()));
    // Only the other outcomes can change a webhook's state.
    List<Outcome> notable =
        unrecorded.stream().filter(outcome -> !succeeding.contains(outcome.webhookId())).toList();
    if (!notable.isEmpty()) {
      states.record(notable);
      byState = states.read();
    }
    finishDeliveries();
    gauges.show(byState);
    sender.retainOnly(
        byState.values().stream().flatMap(List::stream).map(Webhook::id).collect(toSet()));
    sendTo(byState.getOrDefault(Webhook.State.SENDING, List.of()), succeeding);
    byState.getOrDefault(Webhook.State.PAUSED, List.of()).forEach(this::probeIfDue);
  }

  private void collectOutcomes() throws InterruptedException {
    int started = inFlight.values().stream().mapToInt(count -> count).sum();
    Outcome next = arriving.poll(IDLE_PAUSE.toNanos(), NANOSECONDS);
    long deadline = System.nanoTime() + LINGER.toNanos();
    while (next != null) {
      unrecorded.add(next);
      next =
          unrecorded.size() < started
              ? arriving.poll(deadline - System.nanoTime(), NANOSECONDS)
              : null;
    }
  }

  /** Those that count no failure, and whose new outcomes, one or more, are all successes. */
  private Set<UUID> succeedingAmong(List<Webhook> sending) {
    Map<Boolean, Set<UUID>> bySuccess =
        unrecorded.stream()
            .collect(partitioningBy(Outcome::succeeded, mapping(Outcome::webhookId, toSet())));
    return sending.stream()
        .filter(webhook -> webhook.circuit().equals(Circuit.CLOSED))
        .map(Webhook::id)
        .filter(bySuccess.getOrDefault(true, Set.of())::contains)
        .filter(not(bySuccess.getOrDefault(false, Set.of())::contains))
        .collect(toSet());
  }

  /** New events are queued only if the deliveries that are already due leave a slot free. */
  private void sendTo(List<Webhook> sending, Set<UUID> succeeding) {
    sendWhatIsDue(sending);
    List<Webhook> idle = withFreeSlots(sending);
    if (!idle.isEmpty()) {
      sendWhatIsDue(follower.queueNewEvents(idle, succeeding));
    }
  }

  private void probeIfDue(Webhook paused) {
    if (freeSlots(paused) > 0 && states.claimProbe(paused)) {
      follower.queueProbe(paused);
      sendWhatIsDue(List.of(paused));
    }
  }

  private void sendWhatIsDue(List<Webhook> webhooks) {
    List<Webhook> ready = withFreeSlots(webhooks);
    if (!ready.isEmpty()) {
      for (Attempt attempt : queue.lease(ready, this::freeSlots)) {
        inFlight.merge(attempt.webhook().id(), 1, Integer::sum);
        sender.send(attempt, arriving::add);
      }
    }
  }

  /** If the database fails, the outcomes are kept for the next round. */
  private void finishDeliveries() {
    if (unrecorded.isEmpty()) {
      return;
    }
    queue.finish(unrecorded);
    for (Outcome outcome : unrecorded) {
      inFlight.computeIfPresent(outcome.webhookId(), (id, count) -> count == 1 ? null : count - 1);
    }
    unrecorded.clear();
  }

  private List<Webhook> withFreeSlots(List<Webhook> webhooks) {
    return webhooks.stream().filter(webhook -> freeSlots(webhook) > 0).toList();
  }

  private int freeSlots(Webhook webhook) {
    int slots = webhook.circuit().isPaused() ? 1 : MAX_IN_FLIGHT;
    return slots - inFlight.getOrDefault(webhook.id(), 0);
  }
}
