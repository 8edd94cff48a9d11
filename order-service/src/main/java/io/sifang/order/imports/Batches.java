package io.sifang.order.imports;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.sifang.order.intake.Placement;
import io.sifang.order.intake.Placing;
import io.sifang.order.intake.Submission;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.routing.Locator;
import io.sifang.support.keys.Caller;
import jakarta.inject.Singleton;
import java.util.List;

/** Places an import's orders beside the intake's queue, which stays free for single orders. */
@Singleton
class Batches {
  /** A further try replaces a connection that a database restart has broken. */
  private static final int MOST_TRIES = 3;

  private final Placing placing;
  private final Locator locator;

  Batches(Placing placing, Locator locator) {
    this.placing = placing;
    this.locator = locator;
  }

  List<Placement> place(List<Draft.Ready> drafts, Caller caller, boolean dryRun) {
    List<Submission> batch = drafts.stream().map(draft -> submissionOf(draft, caller)).toList();
    for (int tries = 1; ; tries++) {
      try {
        return dryRun ? rehearse(batch) : placing.place(batch);
      } catch (RuntimeException failure) {
        if (tries == MOST_TRIES) {
          throw failure;
        }
      }
    }
  }

  private Submission submissionOf(Draft.Ready draft, Caller caller) {
    return new Submission(
        new OrderKey(caller.shop(), draft.first().get(Field.REFERENCE)),
        draft.content(),
        locator.locate(draft.content().address()),
        caller.getName());
  }

  /** The very code that places orders, so a dry run cannot come to differ from it. */
  private List<Placement> rehearse(List<Submission> batch) {
    QuarkusTransaction.begin();
    try {
      return placing.place(batch);
    } finally {
      QuarkusTransaction.rollback();
    }
  }
}
