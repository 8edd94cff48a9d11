package io.sifang.support.http;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.support.json.Json;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/** Answers with a problem from outside Jakarta REST. */
@Singleton
class Refusals {
  private final Json json;

  Refusals(Json json) {
    this.json = json;
  }

  void refuse(RoutingContext context, HttpProblem problem) {
    HttpServerResponse response = context.response();
    if (response.headWritten() || response.closed()) {
      return;
    }
    problem.getHeaders().forEach((name, value) -> response.putHeader(name, value.toString()));
    response
        .setStatusCode(problem.getStatusCode())
        .putHeader(HttpHeaders.CONTENT_TYPE, HttpProblem.MEDIA_TYPE.toString())
        .end(json.write(problem));
    // Many clients read the answer only once they have sent all of the request.
    if (!context.request().isEnded()) {
      context.request().handler(discarded -> {}).resume();
    }
  }
}
