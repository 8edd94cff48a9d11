package io.sifang.order.events.webhooks.persistence;

import static io.sifang.support.persistence.Sql.column;
import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.sifang.model.message.CloudEvent;
import io.sifang.order.events.feed.EventData;
import io.sifang.order.events.feed.Feed;
import io.sifang.order.events.feed.FeedEvent;
import io.sifang.order.events.webhooks.Attempt;
import io.sifang.order.events.webhooks.Webhook;
import io.sifang.support.persistence.Sql;
import io.sifang.support.persistence.StatementPipeline;
import io.sifang.support.text.Phrase;
import io.sifang.support.time.Ids;
import io.sifang.support.web.paging.Page;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The deliveries as a work queue. Every event passes here, so each step is one SQL statement, and
 * none waits for the disk. If a crash of the database undoes the last steps, their events are sent
 * again.
 */
@Singleton
public class DeliveryQueue {
  /** No replica takes a delivery again for this long, unless its outcome is recorded first. */
  private static final Duration LEASE = Attempt.TIMEOUT.plusSeconds(5);

  private final Sql sql;
  private final Feed feed;
  private final Ids ids;
  private final Clock clock;

  private record Leased(
      UUID id, UUID webhookId, FeedEvent.Key event, int attempts, Instant tryingSince) {}

  private record Finished(Attempt.Outcome outcome, Optional<Instant> retryAt) {
    @Nullable String fault(Function<Phrase, String> form) {
      return Optional.ofNullable(outcome.fault()).map(form).orElse(null);
    }

    Delivery.Status status() {
      if (outcome.succeeded()) {
        return Delivery.Status.DELIVERED;
      }
      return retryAt.isPresent() ? Delivery.Status.PENDING : Delivery.Status.FAILED;
    }
  }

  DeliveryQueue(Sql sql, Feed feed, Ids ids, Clock clock) {
    this.sql = sql;
    this.feed = feed;
    this.ids = ids;
    this.clock = clock;
  }

  /**
   * Queues the page that follows the webhook's cursor, and moves the cursor past it. Of two
   * replicas that have read the same page, only one succeeds.
   */
  public void add(Webhook webhook, Page<CloudEvent<EventData>> page, Instant dueAt) {
    update(
        """
        WITH moved AS (UPDATE webhooks SET cursor = ? WHERE id = ? AND cursor = ? RETURNING id)
        INSERT INTO deliveries (webhook_id, due_at, id, order_id, version)
        SELECT moved.id, ?, page.* FROM moved, unnest(?::uuid[], ?::uuid[], ?::int[]) page
        """,
        page.next(),
        webhook.id(),
        webhook.position().cursor(),
        dueAt,
        column(page.items(), event -> ids.next()),
        column(page.items(), event -> FeedEvent.Key.of(event).orderId()),
        column(page.items(), event -> FeedEvent.Key.of(event).version()));
  }

  /** Leases the deliveries that are due, for each webhook up to its limit. */
  public List<Attempt> lease(List<Webhook> webhooks, ToIntFunction<Webhook> limit) {
    Instant now = clock.instant();
    StatementPipeline pipeline = withoutWaitingForDisk();
    Supplier<List<Leased>> rows =
        pipeline.query(
            """
            WITH due AS MATERIALIZED (
                SELECT taken.id FROM unnest(?::uuid[], ?::int[]) AS webhook (id, room), LATERAL (
                    SELECT id FROM deliveries WHERE webhook_id = webhook.id AND due_at <= ?
                    ORDER BY due_at LIMIT room FOR UPDATE SKIP LOCKED) taken),
            leased AS (
                UPDATE deliveries SET due_at = ?, attempts = attempts + 1, attempted_at = ?,
                                      trying_since = coalesce(trying_since, ?)
                WHERE id = ANY (ARRAY (SELECT id FROM due)) RETURNING *)
            SELECT * FROM leased ORDER BY id
            """,
            row ->
                new Leased(
                    row.getObject("id", UUID.class),
                    row.getObject("webhook_id", UUID.class),
                    new FeedEvent.Key(row.getObject("order_id", UUID.class), row.getInt("version")),
                    row.getInt("attempts"),
                    row.getTimestamp("trying_since").toInstant()),
            column(webhooks, Webhook::id),
            column(webhooks, limit::applyAsInt),
            now,
            now.plus(LEASE),
            now,
            now);
    pipeline.execute();
    List<Leased> leased = rows.get();
    if (leased.isEmpty()) {
      return List.of();
    }
    Map<UUID, Webhook> byId = webhooks.stream().collect(toMap(Webhook::id, identity()));
    var eventByKey = feed.find(leased.stream().map(Leased::event).collect(toSet()));
    return leased.stream()
        .filter(delivery -> eventByKey.containsKey(delivery.event))
        .map(
            delivery ->
                new Attempt(
                    delivery.id,
                    requireNonNull(byId.get(delivery.webhookId)),
                    requireNonNull(eventByKey.get(delivery.event)),
                    delivery.attempts,
                    delivery.tryingSince,
                    now))
        .toList();
  }

  /** Stores each outcome, unless its delivery has meanwhile been replayed or leased again. */
  public void finish(List<Attempt.Outcome> outcomes) {
    List<Finished> rows =
        outcomes.stream()
            .map(
                outcome ->
                    new Finished(
                        outcome, outcome.retryAt(ThreadLocalRandom.current().nextDouble())))
            .toList();
    update(
        """
        UPDATE deliveries SET state = finished.state, due_at = finished.due_at,
                              http_status = finished.http_status, fault = finished.fault,
                              fault_phrase = finished.fault_phrase
        FROM unnest(?::uuid[], ?::int[], ?::text[], ?::timestamptz[], ?::int[], ?::text[],
                    ?::text[])
             AS finished (id, attempts, state, due_at, http_status, fault, fault_phrase)
        WHERE deliveries.id = finished.id AND deliveries.attempts = finished.attempts
              AND trying_since IS NOT NULL
        """,
        column(rows, row -> row.outcome.attempt().deliveryId()),
        column(rows, row -> row.outcome.attempt().number()),
        column(rows, Finished::status),
        column(rows, row -> row.retryAt.orElse(null)),
        column(rows, row -> row.outcome.httpStatus()),
        column(rows, row -> row.fault(Phrase::english)),
        column(rows, row -> row.fault(Phrase::toJson)));
  }

  private void update(String statement, @Nullable Object... arguments) {
    StatementPipeline pipeline = withoutWaitingForDisk();
    pipeline.update(statement, arguments);
    pipeline.execute();
  }

  /** A pipeline is one transaction, and the setting ends with it. */
  private StatementPipeline withoutWaitingForDisk() {
    StatementPipeline pipeline = sql.pipeline();
    pipeline.query("SELECT set_config('synchronous_commit', 'off', true)", row -> true);
    return pipeline;
  }
}
