package io.sifang.support.database;

import io.quarkus.logging.Log;
import io.quarkus.scheduler.Scheduled;
import io.sifang.support.work.Trouble;
import jakarta.inject.Singleton;

/**
 * Frees the locks of a replica that froze, or lost its host, in the middle of a round trip. Between
 * trips the server's own time limit does that, but within one it waits for its client without end.
 */
@Singleton
class StalledSessions {
  private final Sql sql;
  private final Trouble trouble = new Trouble("Looking for stalled database sessions");

  StalledSessions(Sql sql) {
    this.sql = sql;
  }

  @Scheduled(
      every = "${sifang.timers.frozen-replica-check}",
      concurrentExecution = Scheduled.ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void end() {
    trouble.watch(this::endThoseOfThisService);
  }

  /** The application's name spares a restore or a migration that runs under the same role. */
  private void endThoseOfThisService() {
    long ended =
        sql.one(
            """
            SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
            WHERE datname = current_database() AND usename = current_user
              AND application_name = current_setting('application_name')
              AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
              AND query_start < now() - current_setting('idle_in_transaction_session_timeout')::interval
            """,
            row -> row.getLong(1));
    if (ended > 0) {
      Log.warnf("Ended %d database sessions whose replica had stopped answering", ended);
    }
  }
}
