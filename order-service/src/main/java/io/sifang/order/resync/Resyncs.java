package io.sifang.order.resync;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.sifang.model.Region;
import io.sifang.model.message.ResyncRequested;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.outbox.Outbox;
import io.sifang.support.work.Trouble;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Checks on each warehouse: asks it to resync if in doubt, and sends again what was lost. */
@Singleton
class Resyncs {
  private final Warehouses warehouses;
  private final Contacts contacts;
  private final LostRequests lostRequests;
  private final Outbox outbox;
  private final Clock clock;
  private final ResyncSettings settings;
  private final Trouble trouble = new Trouble("The check for lost messages");

  Resyncs(
      Warehouses warehouses,
      Contacts contacts,
      LostRequests lostRequests,
      Outbox outbox,
      Clock clock,
      ResyncSettings settings) {
    this.warehouses = warehouses;
    this.contacts = contacts;
    this.lostRequests = lostRequests;
    this.outbox = outbox;
    this.clock = clock;
    this.settings = settings;
  }

  @Scheduled(
      every = "${sifang.resync.check}",
      concurrentExecution = Scheduled.ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void checkAll() {
    trouble.watch(() -> warehouses.all().stream().map(Warehouse::region).forEach(this::check));
  }

  private void check(Region warehouse) {
    Contact contact = QuarkusTransaction.requiringNew().call(() -> askIfInDoubt(warehouse));
    if (contact.oldestUnanswered().isBefore(contact.answeredThrough())) {
      lostRequests.sendAgain(warehouse, contact.answeredThrough());
    }
  }

  private Contact askIfInDoubt(Region warehouse) {
    Instant now = clock.instant();
    Contact contact = contacts.check(warehouse, now);
    if (contact.wantsResync(now, settings)) {
      outbox.send(List.of(new ResyncRequested(warehouse, now, contact.missing())));
      contacts.asked(warehouse, now);
    }
    return contact;
  }
}
