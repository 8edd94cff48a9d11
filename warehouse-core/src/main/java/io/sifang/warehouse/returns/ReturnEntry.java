package io.sifang.warehouse.returns;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.sifang.model.Item;
import io.sifang.model.ParcelReturn;
import io.sifang.model.ReturnedItem;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.model.message.ReturnAnswered.Verdict;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.time.Ids;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.desk.DeskStatus;
import io.sifang.warehouse.identity.ThisWarehouse;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.returns.persistence.ReturnTable;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Takes a return from a person, and asks the order service about it. What this warehouse can tell
 * is wrong, it refuses at once. {@link ReturnBooking} acts on the answer.
 */
@Singleton
public class ReturnEntry {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(25);

  private final ReturnTable table;
  private final Shipments shipments;
  private final EventCounter counter;
  private final Desk desk;
  private final Outbox outbox;
  private final ThisWarehouse warehouse;
  private final Ids ids;
  private final Clock clock;
  private final Duration timeout;

  ReturnEntry(
      ReturnTable table,
      Shipments shipments,
      EventCounter counter,
      Desk desk,
      Outbox outbox,
      ThisWarehouse warehouse,
      Ids ids,
      Clock clock,
      @ConfigProperty(name = "sifang.timers.call") Duration call) {
    this.table = table;
    this.shipments = shipments;
    this.counter = counter;
    this.desk = desk;
    this.outbox = outbox;
    this.warehouse = warehouse;
    this.ids = ids;
    this.clock = clock;
    // Half, so that the HTTP call can say that the return waits before its own time is up.
    this.timeout = call.dividedBy(2);
  }

  /**
   * Waits a moment for the answer, which may reach another replica. Call it outside a transaction.
   *
   * @param isExpected tests the version of a parcel that this warehouse has sent
   */
  public ReturnOutcome enter(
      UUID shipmentId,
      String reference,
      List<ReturnedItem> items,
      LongPredicate isExpected,
      String by)
      throws InterruptedException {
    ParcelReturn entered =
        new ParcelReturn(
            ids.next(), shipmentId, warehouse.region(), reference, items, by, clock.instant());
    ReturnOutcome outcome =
        QuarkusTransaction.requiringNew().call(() -> store(entered, isExpected));
    if (!(outcome instanceof ReturnOutcome.Attempted attempted)) {
      return outcome;
    }
    ReturnAttempt attempt = attempted.attempt();
    long start = System.nanoTime();
    while (attempt.answer() == null && System.nanoTime() - start < timeout.toNanos()) {
      Thread.sleep(POLL_INTERVAL.toMillis());
      attempt = table.find(attempt.parcelReturn().id()).orElse(attempt);
    }
    return new ReturnOutcome.Attempted(attempt);
  }

  private ReturnOutcome store(ParcelReturn entered, LongPredicate isExpected) {
    counter.lock();
    DeskStatus status = desk.status();
    if (status.awaitsOrderService()) {
      return new ReturnOutcome.DeskShut(status);
    }
    List<ReturnAttempt> earlier =
        table.of(entered.shipmentId()).stream().filter(attempt -> !attempt.isRefused()).toList();
    for (ReturnAttempt attempt : earlier) {
      if (attempt.parcelReturn().hasReferenceOf(entered)) {
        return entered.repeats(attempt.parcelReturn())
            ? new ReturnOutcome.Attempted(attempt)
            : refusedAtOnce(entered, Verdict.REFERENCE_USED, List.of());
      }
    }
    Shipment own = shipments.findById(entered.shipmentId());
    if (own == null) {
      return ask(new ReturnAttempt(entered, false, null));
    } else if (!own.status().hasLeft()) {
      return new ReturnOutcome.NotShipped(own.status());
    } else if (!isExpected.test(own.version())) {
      return new ReturnOutcome.Stale(own.version());
    }
    List<Item> remaining =
        ParcelReturn.remainingOf(
            own.items(), earlier.stream().map(ReturnAttempt::parcelReturn).toList());
    return entered.fitsIn(remaining)
        ? ask(new ReturnAttempt(entered, true, null))
        : refusedAtOnce(entered, Verdict.TOO_MANY, remaining);
  }

  private ReturnOutcome ask(ReturnAttempt attempt) {
    table.add(attempt);
    outbox.send(List.of(attempt.question()));
    return new ReturnOutcome.Attempted(attempt);
  }

  /** It is not stored, since the person who entered it is told. */
  private static ReturnOutcome refusedAtOnce(
      ParcelReturn entered, Verdict why, List<Item> remaining) {
    ReturnAnswered answer =
        new ReturnAnswered(entered.warehouse(), entered.id(), why, remaining, List.of());
    return new ReturnOutcome.Attempted(new ReturnAttempt(entered, false, answer));
  }
}
