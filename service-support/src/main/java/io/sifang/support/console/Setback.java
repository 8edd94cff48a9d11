package io.sifang.support.console;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkus.logging.Log;
import io.sifang.support.database.Outage;

/** Why a page has failed, in words for the person in front of it. */
record Setback(int status, String detail) {
  static Setback of(Exception failure) {
    if (failure instanceof HttpProblem problem) {
      return new Setback(problem.getStatusCode(), String.valueOf(problem.getDetail()));
    } else if (Outage.caused(failure)) {
      return new Setback(503, "The database does not answer. Try again in a moment.");
    }
    Log.error("A page failed", failure);
    return new Setback(500, "The service's log has the cause");
  }
}
