package io.sifang.support.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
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
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Refuses a body past the limit with a problem, where Quarkus would give an empty 413. */
@Singleton
class BodyLimit {
  private static final int MOST_BYTES = 1 << 20;
  private static final int PRIORITY = 400;

  private final Refusals refusals;
  private final Set<String> largeBodyPaths;
  private final BodyHandler ofUnknownLength = BodyHandler.create(false).setBodyLimit(MOST_BYTES);

  BodyLimit(
      Refusals refusals,
      @ConfigProperty(name = "sifang.large-body-paths") Optional<Set<String>> largeBodyPaths) {
    this.largeBodyPaths = largeBodyPaths.orElse(Set.of());
    this.refusals = refusals;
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
      ofUnknownLength.handle(context);
    } else if (length != null && Long.parseLong(length) > MOST_BYTES) {
      context.fail(413);
    } else {
      context.next();
    }
  }
}
