package io.sifang.support.web.input;

import io.sifang.support.web.problems.Problems;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.UriInfo;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Refuses a misspelt or repeated filter, which would otherwise quietly give the wrong list. */
class UnknownParameters {
  @ServerRequestFilter
  void refuse(HttpServerRequest request, UriInfo uri, ResourceInfo resource) {
    if (request.query() == null
        || resource.getResourceMethod().isAnnotationPresent(AnyParameters.class)) {
      return;
    }
    Set<String> known = new TreeSet<>();
    for (Parameter parameter : resource.getResourceMethod().getParameters()) {
      if (parameter.isAnnotationPresent(RestQuery.class)) {
        known.add(parameter.getName());
      } else if (parameter.isAnnotationPresent(BeanParam.class)) {
        Stream.of(parameter.getType().getDeclaredFields())
            .filter(field -> field.isAnnotationPresent(RestQuery.class))
            .forEach(field -> known.add(field.getName()));
      }
    }
    uri.getQueryParameters()
        .forEach(
            (name, values) -> {
              if (!known.contains(name)) {
                throw Problems.invalid("/" + name, m -> m.isUnknownParameter(List.copyOf(known)));
              }
              if (values.size() > 1) {
                throw Problems.invalid("/" + name, m -> m.isGivenTwice());
              }
            });
  }
}
