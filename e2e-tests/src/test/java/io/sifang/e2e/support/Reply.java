package io.sifang.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;

/** A service's answer. */
public record Reply(HttpResponse<String> response) {

  public int status() {
    return response.statusCode();
  }

  public String header(String name) {
    return response.headers().firstValue(name).orElse(null);
  }

  public JsonNode json() {
    return Json.parse(response.body());
  }

  public String text(String pointer) {
    return json().at(pointer).asText();
  }

  public List<JsonNode> list(String pointer) {
    return json().requiredAt(pointer).valueStream().toList();
  }

  @Override
  public String toString() {
    return status() + " " + response.body();
  }

  public Reply expect(int status) {
    assertThat(status())
        .as("%s answered %s", response.request(), response.body())
        .isEqualTo(status);
    return this;
  }

  /** Expects RFC 9457 problem details that say what is wrong. */
  public Reply expectProblem(int status) {
    expect(status);
    assertThat(header("Content-Type")).startsWith("application/problem+json");
    assertThat(json().path("status").asInt()).isEqualTo(status);
    assertThat(text("/detail")).isNotBlank();
    return this;
  }

  /** Expects a 422 that blames this field. */
  public void expectInvalid(String pointer) {
    assertThat(Json.each(expectProblem(422).list("/errors"), "/pointer")).contains(pointer);
  }
}
