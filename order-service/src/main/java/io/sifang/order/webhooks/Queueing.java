package io.sifang.order.webhooks;

import static io.sifang.support.database.Sql.column;

import io.sifang.model.message.CloudEvent;
import io.sifang.order.feed.Feed;
import io.sifang.order.feed.OrderEvent;
import io.sifang.order.feed.Position;
import io.sifang.support.database.Sql;
import io.sifang.support.paging.Page;
import io.sifang.support.paging.Paging;
import io.sifang.support.time.Ids;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Follows the feed for each webhook, so that placing an order costs nothing more for them. */
@Singleton
class Queueing {
  private final Sql sql;
  private final Feed feed;
  private final Ids ids;
  private final Clock clock;

  Queueing(Sql sql, Feed feed, Ids ids, Clock clock) {
    this.sql = sql;
    this.feed = feed;
    this.ids = ids;
    this.clock = clock;
  }

  /** Queues a page of new events for each webhook that has any. */
  void queueNews(List<Webhook> webhooks) {
    Map<String, Position> latest = feed.latest();
    for (Webhook webhook : webhooks) {
      boolean hasNews =
          webhook
              .onlyShop()
              .map(shop -> webhook.position().isBefore(latest.getOrDefault(shop, Position.START)))
              .orElseGet(() -> latest.values().stream().anyMatch(webhook.position()::isBefore));
      if (hasNews) {
        queue(webhook, feed.after(webhook.position(), webhook.onlyShop(), Paging.HIGHEST_LIMIT));
      }
    }
  }

  /** Of two replicas that read the same page, only the one that moves the cursor queues it. */
  private void queue(Webhook webhook, Page<CloudEvent<OrderEvent>> news) {
    sql.update(
        """
        WITH moved AS (UPDATE webhooks SET cursor = ? WHERE id = ? AND cursor = ? RETURNING id)
        INSERT INTO deliveries (webhook_id, due_at, id, order_id, version)
        SELECT moved.id, ?, news.* FROM moved, unnest(?::uuid[], ?::uuid[], ?::int[]) news
        """,
        news.next(),
        webhook.id(),
        webhook.position().cursor(),
        clock.instant(),
        column(news.items(), event -> ids.next()),
        column(news.items(), event -> event.data().orderId()),
        column(news.items(), event -> event.data().version()));
  }
}
