package io.sifang.order.events.webhooks.sending;

import static java.util.stream.Collectors.groupingBy;

import io.quarkus.runtime.StartupEvent;
import io.sifang.order.events.webhooks.Attempt;
import io.sifang.order.events.webhooks.Webhook;
import io.sifang.order.events.webhooks.persistence.WebhookRepository;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Directory;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Stores what sending does to a webhook's state, so that all replicas follow it. */
@Singleton
@Transactional
class WebhookStates {
  private final WebhookRepository webhooks;
  private final Directory directory;
  private final Clock clock;

  WebhookStates(WebhookRepository webhooks, Directory directory, Clock clock) {
    this.webhooks = webhooks;
    this.directory = directory;
    this.clock = clock;
  }

  void bindOlderWebhooks(@Observes @Priority(Interceptor.Priority.APPLICATION) StartupEvent event) {
    webhooks
        .lockThoseWithoutKeys()
        .forEach(webhook -> webhook.bindToKeysOfShop(directory.holders()));
  }

  /** Every webhook, by its present state. */
  Map<Webhook.State, List<Webhook>> read() {
    List<Caller> keyHolders = directory.holders();
    return webhooks.listAll().stream().collect(groupingBy(webhook -> webhook.state(keyHolders)));
  }

  /** Locks the webhooks in the order of their ids. */
  void record(List<Attempt.Outcome> outcomes) {
    Instant now = clock.instant();
    new TreeMap<>(outcomes.stream().collect(groupingBy(Attempt.Outcome::webhookId)))
        .forEach(
            (id, own) ->
                webhooks
                    .lock(id)
                    .ifPresent(webhook -> own.forEach(outcome -> webhook.record(outcome, now))));
  }

  /** Whether a probe is due, and this replica is the one to send it. */
  boolean claimProbe(Webhook paused) {
    Instant now = clock.instant();
    return paused.circuit().isProbeDue(now)
        && webhooks.lock(paused.id()).map(webhook -> webhook.startProbe(now)).orElse(false);
  }
}
