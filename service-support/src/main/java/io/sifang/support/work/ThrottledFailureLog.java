package io.sifang.support.work;

import com.rabbitmq.client.ShutdownSignalException;
import io.quarkus.logging.Log;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Logs a recurring failure when it starts and when it ends, and not at every try. */
public final class ThrottledFailureLog {
  private final String job;
  private final Set<Class<?>> logged = new HashSet<>();

  public ThrottledFailureLog(String job) {
    this.job = job;
  }

  /** Runs periodic work and does not rethrow its failure: the next run is the retry. */
  public void runAndLog(Runnable work) {
    try {
      work.run();
      succeeded();
    } catch (RuntimeException failure) {
      failed(failure);
    }
  }

  public synchronized void failed(Throwable failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    if (!logged.add(root.getClass())) {
      return;
    }
    if (TransientErrors.caused(failure)
        || failure instanceof IOException
        || failure instanceof TimeoutException
        || failure instanceof ShutdownSignalException) {
      Log.warnf("%s is waiting out a fault: %s", job, root);
    } else {
      Log.errorf(failure, "%s failed, and tries again", job);
    }
  }

  public synchronized void succeeded() {
    if (!logged.isEmpty()) {
      logged.clear();
      Log.infof("%s works again", job);
    }
  }
}
