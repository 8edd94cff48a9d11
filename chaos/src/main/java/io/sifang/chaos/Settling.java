package io.sifang.chaos;

import io.sifang.chaos.check.Checker;
import io.sifang.chaos.check.Databases;
import io.sifang.chaos.check.Finding;
import io.sifang.chaos.check.Snapshot;
import io.sifang.chaos.check.WaybillCheck;
import io.sifang.chaos.ledger.Ledger;
import io.sifang.chaos.rig.Rig;
import io.sifang.chaos.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The state that the system comes to by itself after the last heal.
 *
 * @param took until the snapshot was begun
 */
record Settling(Duration took, Snapshot snapshot, List<Finding> findings) {
  private static final Duration LIMIT = Duration.ofSeconds(60);
  private static final Duration POLL = Duration.ofSeconds(1);

  /** With the back-off, more tries than these would take over a quarter of an hour. */
  private static final int MAX_TRIES = 14;

  private static final int MAX_HISTORIES = 50;

  static Settling await(Rig rig, Ledger ledger, Traffic traffic) throws InterruptedException {
    Instant healed = Instant.now();
    Databases databases = new Databases(rig);
    while (true) {
      boolean lastLook = Instant.now().isAfter(healed.plus(LIMIT).minus(POLL.multipliedBy(2)));
      if (lastLook || (traffic.isFinished() && databases.seemToAgree())) {
        Duration took = Duration.between(healed, Instant.now());
        List<Finding> findings = new ArrayList<>(unfinished(rig, databases, traffic, took));
        long tries = databases.maxTries();
        if (tries > MAX_TRIES) {
          findings.add(new Finding(Finding.Kind.FLOODED, "A request was sent " + tries + " times"));
        }
        Snapshot snapshot = databases.read();
        findings.addAll(Checker.check(ledger, snapshot));
        findings.addAll(
            new WaybillCheck(databases.waybills(), snapshot.stored(), ledger.losses()).findings());
        if (lastLook || findings.isEmpty()) {
          return new Settling(took, snapshot, withHistories(findings, databases));
        }
      }
      Thread.sleep(POLL.toMillis());
    }
  }

  /** A run seldom goes the same way twice, so its report must be enough to find the fault. */
  private static List<Finding> withHistories(List<Finding> findings, Databases databases) {
    List<Finding> told = new ArrayList<>(findings);
    for (int i = 0; i < Math.min(told.size(), MAX_HISTORIES); i++) {
      Finding finding = told.get(i);
      List<String> history = finding.ids().flatMap(id -> databases.historyOf(id).stream()).toList();
      if (!history.isEmpty()) {
        told.set(i, new Finding(finding.kind(), finding.detail() + "; history " + history));
      }
    }
    return told;
  }

  private static List<Finding> unfinished(
      Rig rig, Databases databases, Traffic traffic, Duration took) {
    List<String> details = new ArrayList<>();
    rig.instances().stream()
        .filter(instance -> !instance.program().isReady())
        .forEach(instance -> details.add(instance.name() + " is not ready"));
    if (!traffic.isFinished()) {
      details.add("Calls are still unanswered, %d of them orders".formatted(traffic.waiting()));
    }
    databases
        .ordersWithOpenRequests()
        .forEach(id -> details.add("A request of order " + id + " is unanswered"));
    if (took.compareTo(LIMIT) > 0) {
      details.add("No agreement was seen within " + LIMIT.toSeconds() + " s");
    }
    return details.stream().map(detail -> new Finding(Finding.Kind.STUCK, detail)).toList();
  }
}
