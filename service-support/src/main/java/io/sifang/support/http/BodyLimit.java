package io.sifang.support.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.sifang.support.keys.BearerKeys;
import io.sifang.support.problems.Problems;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Refuses a body past the limit with a problem, where Quarkus would give an empty 413. */
@Singleton
class BodyLimit {
  private static final int MOST_BYTES = 1 << 20;
  private static final int SMALL_BYTES = 16 << 10;

  /** The bodies in flight that are not small, together. */
  private static final int MOST_BYTES_IN_FLIGHT = 24 << 20;

  private static final int PRIORITY = 400;

  private final Refusals refusals;
  private final BearerKeys keys;
  private final Semaphore room = new Semaphore(MOST_BYTES_IN_FLIGHT);
  private final BodyHandler ofAStranger = BodyHandler.create(false).setBodyLimit(SMALL_BYTES);
  private final Set<String> largeBodyPaths;
  private final BodyHandler ofUnknownLength = BodyHandler.create(false).setBodyLimit(MOST_BYTES);

  BodyLimit(
      Refusals refusals,
      BearerKeys keys,
      @ConfigProperty(name = "sifang.large-body-paths") Optional<Set<String>> largeBodyPaths) {
    this.largeBodyPaths = largeBodyPaths.orElse(Set.of());
    this.refusals = refusals;
    this.keys = keys;
  }

  void install(@Observes Filters filters) {
    filters.register(this::check, PRIORITY);
  }

  void explain(@Observes Router router) {
    router
        .route()
        .order(Integer.MIN_VALUE)
        .failureHandler(
            context -> {
              if (context.statusCode() == 413) {
                refusals.refuse(context, Problems.tooLarge("The body is larger than 1 MB"));
              } else {
                context.next();
              }
            });
  }

  private void check(RoutingContext context) {
    String length = context.request().getHeader(HttpHeaders.CONTENT_LENGTH);
    if (largeBodyPaths.contains(context.normalizedPath())) {
      // Nothing is buffered here: the resource reads it as an Upload, once the key is checked.
      if (length != null && Long.parseLong(length) > Upload.MOST_BYTES) {
        refusals.refuse(context, Problems.tooLarge(Upload.TOO_LARGE));
      } else {
        context.next();
      }
    } else if (length == null && !context.request().method().equals(HttpMethod.GET)) {
      context.request().resume();
      (keys.knows(context) ? ofUnknownLength : ofAStranger).handle(context);
    } else if (length != null && Long.parseLong(length) > MOST_BYTES) {
      context.fail(413);
    } else if (length != null && Integer.parseInt(length) > SMALL_BYTES) {
      admit(context, Integer.parseInt(length));
    } else {
      context.next();
    }
  }

  private void admit(RoutingContext context, int bytes) {
    if (room.tryAcquire(bytes)) {
      context.addEndHandler(ended -> room.release(bytes));
      context.next();
    } else {
      refusals.refuse(context, Problems.unavailable("Too many large requests are under way"));
    }
  }
}
