package io.sifang.order.events.webhooks.sending;

import io.sifang.order.events.feed.Feed;
import io.sifang.order.events.webhooks.Webhook;
import io.sifang.order.events.webhooks.persistence.DeliveryQueue;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * Turns the feed's new events into deliveries, so that placing an order does no work for webhooks.
 */
@Singleton
class FeedFollower {
  /** Small, so that few rows are written for a receiver that turns out to be down. */
  private static final int CAUTIOUS_PAGE_SIZE = 32;

  /** For a receiver that is taking its events. Reading a page has a high fixed cost. */
  private static final int PAGE_SIZE = 512;

  private final Feed feed;
  private final DeliveryQueue queue;
  private final Clock clock;

  FeedFollower(Feed feed, DeliveryQueue queue, Clock clock) {
    this.feed = feed;
    this.queue = queue;
    this.clock = clock;
  }

  /**
   * Queues a page of new events for each webhook that has any, and returns those webhooks.
   *
   * @param succeeding the webhooks whose latest attempts have all succeeded
   */
  List<Webhook> queueNewEvents(List<Webhook> webhooks, Set<UUID> succeeding) {
    Feed.Latest latest = feed.latest();
    List<Webhook> behind =
        webhooks.stream()
            .filter(webhook -> latest.hasAnyAfter(webhook.position(), webhook.onlyShop()))
            .toList();
    for (Webhook webhook : behind) {
      int count = succeeding.contains(webhook.id()) ? PAGE_SIZE : CAUTIOUS_PAGE_SIZE;
      queue(webhook, count, clock.instant());
    }
    return behind;
  }

  /**
   * Queues one new event ahead of all other deliveries. Those have failed already, and may be the
   * only ones that the receiver refuses.
   */
  void queueProbe(Webhook webhook) {
    queue(webhook, 1, Instant.EPOCH);
  }

  private void queue(Webhook webhook, int count, Instant dueAt) {
    queue.add(webhook, feed.after(webhook.position(), webhook.onlyShop(), count), dueAt);
  }
}
