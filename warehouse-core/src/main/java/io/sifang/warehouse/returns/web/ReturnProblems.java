package io.sifang.warehouse.returns.web;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Spaces;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.problems.Problems;
import io.sifang.warehouse.carriers.TrackingNumbers;
import io.sifang.warehouse.returns.ReturnAttempt;
import io.sifang.warehouse.returns.ReturnOutcome;

/** Turns the outcome of entering a return into the return, or into the caller's problem. */
final class ReturnProblems {
  private ReturnProblems() {}

  /**
   * An erasure finds no order by a phone in a reference. Validation lets a no-break space pass for
   * text.
   */
  static String requireReference(String typed) {
    String reference = Spaces.strip(typed);
    if (reference.isEmpty()) {
      throw Problems.invalid("/reference", m -> m.isRequired());
    } else if (TrackingNumbers.hasMobileNumber(reference)) {
      throw Problems.invalid("/reference", m -> m.referenceHasAPhone());
    }
    return reference;
  }

  static ReturnView requireTaken(ReturnOutcome outcome) {
    if (outcome instanceof ReturnOutcome.DeskShut shut) {
      throw Problems.unavailable(shut.desk().phrase());
    } else if (outcome instanceof ReturnOutcome.NotShipped early) {
      throw Problems.forbiddenIn(early.status(), m -> m.returnOfUnshippedParcel());
    } else if (outcome instanceof ReturnOutcome.Stale stale) {
      throw Versions.stale(stale.version());
    }
    ReturnAttempt attempt = ((ReturnOutcome.Attempted) outcome).attempt();
    Phrase refusal = attempt.refusal();
    if (refusal == null) {
      return ReturnView.of(attempt);
    }
    throw requireNonNull(attempt.answer()).verdict() == ReturnAnswered.Verdict.NOT_SHIPPED
        ? Problems.notFound(refusal)
        : Problems.conflict(refusal);
  }
}
