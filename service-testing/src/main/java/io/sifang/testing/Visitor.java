package io.sifang.testing;

import static org.awaitility.Awaitility.await;

import io.quarkus.runtime.util.HashUtil;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A browser without scripts: it keeps its cookies, and follows no redirect. */
public final class Visitor {
  private final Map<String, String> cookies = new HashMap<>();

  public static Visitor signedIn(String login, String password) {
    Visitor visitor = new Visitor();
    visitor.signIn(login, password).then().statusCode(303);
    return visitor;
  }

  public static Visitor withKey(String key) {
    Visitor visitor = new Visitor();
    visitor.post("/console/sign-in", Map.of("key", key)).then().statusCode(303);
    return visitor;
  }

  public Response signIn(String login, String password) {
    return postPassword("/console/sign-in", Map.of("login", login, "password", password));
  }

  /** Tries again after a 503: on a starved machine, a hash can outlast the call's deadline. */
  public Response postPassword(String path, Map<String, ?> form) {
    return await()
        .atMost(Duration.ofMinutes(1))
        .pollDelay(Duration.ZERO)
        .pollInSameThread()
        .until(() -> post(path, form), reply -> reply.statusCode() != 503);
  }

  public boolean isSignedIn() {
    return get("/console/no-such-page").statusCode() == 404;
  }

  public Response get(String path) {
    return send("GET", path, Map.of());
  }

  public Response post(String path, Map<String, ?> form) {
    return send("POST", path, form);
  }

  public Response send(String method, String path, Map<String, ?> form) {
    String token = cookies.getOrDefault("sifang_session_" + RestAssured.port, "");
    Response response =
        RestAssured.given()
            .cookies(cookies)
            .header("X-CSRF-Token", HashUtil.sha256("csrf " + token))
            .contentType("application/x-www-form-urlencoded; charset=UTF-8")
            .formParams(form)
            .redirects()
            .follow(false)
            .request(method, path);
    cookies.putAll(response.cookies());
    return response;
  }
}
