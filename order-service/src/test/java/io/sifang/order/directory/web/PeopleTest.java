package io.sifang.order.directory.web;

import static io.restassured.RestAssured.given;
import static io.sifang.order.directory.Staff.PASSWORD;
import static io.sifang.testing.RealServers.asOperator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.runtime.util.HashUtil;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.order.ApiOrder;
import io.sifang.order.directory.Staff;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import io.sifang.testing.Visitor;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class PeopleTest {
  @Inject Staff staff;
  @Inject Sql sql;

  @AfterEach
  void clear() {
    staff.clear();
  }

  @Test
  void aPersonSignsInAndIsNamedInTheHistory() {
    String login = staff.add("support", Map.of());
    JsonPath order = ApiOrder.anOrder().place();
    Visitor support = Visitor.signedIn(login.toUpperCase(Locale.ROOT), PASSWORD);

    support
        .post(
            "/console" + ApiOrder.pathOf(order) + "/cancel",
            Map.of("version", order.getInt("version")))
        .then()
        .statusCode(303);

    asOperator()
        .get(ApiOrder.pathOf(order) + "/history")
        .then()
        .body(containsString("support:" + login));
    String stored =
        sql.one("SELECT password_hash FROM users WHERE login = ?", row -> row.getString(1), login);
    assertThat(stored).startsWith("$2a$");
    asOperator()
        .get("/users?limit=1000")
        .then()
        .body(containsString(login), not(containsString("$2a$")));
  }

  @Test
  void aRepeatAddsNobodyAndAnotherPersonCannotTakeTheLogin() {
    Map<String, Object> request = staff.request("operator", Map.of());
    asOperator().body(request).post("/users").then().statusCode(201);

    asOperator().body(request).post("/users").then().statusCode(200).body("version", is(1));
    request.put("password", "another password");
    asOperator().body(request).post("/users").then().statusCode(409);
  }

  static Stream<Arguments> wrongPeople() {
    return Stream.of(
        Arguments.of("shop", Map.of(), "/role"),
        Arguments.of("packer", Map.of(), "/region"),
        Arguments.of("packer", Map.of("region", "moon"), "/region"),
        Arguments.of("support", Map.of("region", "east"), "/region"),
        Arguments.of("support", Map.of("shops", List.of()), "/shops"),
        Arguments.of("support", Map.of("shops", List.of("Tea")), "/shops"),
        Arguments.of("operator", Map.of("shops", List.of("tea")), "/shops"),
        Arguments.of("operator", Map.of("login", "li wei"), "/login"),
        Arguments.of("operator", Map.of("password", "short"), "/password"),
        Arguments.of("operator", Map.of("password", "茶".repeat(25)), "/password"));
  }

  @ParameterizedTest
  @MethodSource("wrongPeople")
  void aWrongFieldIsNamed(String role, Map<String, ?> fields, String pointer) {
    asOperator()
        .body(staff.request(role, fields))
        .post("/users")
        .then()
        .statusCode(422)
        .body("errors[0].pointer", is(pointer));
  }

  @Test
  void anyChangeButThatOfTheNameEndsTheSessionsForGood() {
    String login = staff.add("support", Map.of());
    Visitor visitor = Visitor.signedIn(login, PASSWORD);
    Staff.change(login, Map.of("name", "李薇", "password", PASSWORD)).then().statusCode(200);
    assertThat(visitor.isSignedIn()).isTrue();

    Staff.change(login, Map.of("shops", List.of("tea"))).then().statusCode(200);
    assertThat(visitor.isSignedIn()).isFalse();

    visitor = Visitor.signedIn(login, PASSWORD);
    Staff.change(login, Map.of("disabled", true)).then().body("shops", is(List.of("tea")));
    new Visitor().signIn(login, PASSWORD).then().statusCode(403);
    Staff.change(login, Map.of("disabled", false)).then().statusCode(200);
    assertThat(visitor.isSignedIn()).isFalse();

    assertThat(asOperator().get("/audit-log?kind=ACCESS&limit=4").jsonPath().getList("items.what"))
        .containsExactly(
            "Enabled " + login,
            "Disabled " + login,
            "Made " + login + " SUPPORT for tea",
            "Named " + login + " \"李薇\"");
  }

  @Test
  void anOperatorsKeyIsNamedForNobodyElseAndGoesWithItsMaker() {
    String login = staff.add("operator", Map.of());
    asOperator()
        .body(Map.of("role", "operator", "name", login))
        .post("/keys")
        .then()
        .statusCode(422);
    String page =
        Visitor.signedIn(login, PASSWORD)
            .post("/console/keys", Map.of("holder", "operator", "name", login))
            .asString();
    String key = StringUtils.substringBetween(page, "<pre id=\"secret\">", "<");
    given().header("Authorization", "Bearer " + key).get("/users").then().statusCode(200);

    Staff.change(login, Map.of("role", "support")).then().statusCode(200);

    given().header("Authorization", "Bearer " + key).get("/users").then().statusCode(401);
  }

  @Test
  void oneAddressCannotGuessAtEveryLogin() {
    new Visitor().signIn(staff.newLogin(), PASSWORD).then().statusCode(403);
    try {
      sql.update(
          "UPDATE password_guesses SET clear_at = now() + interval '1 hour' WHERE bucket = ?",
          HashUtil.sha256("127.0.0.1"));

      new Visitor().signIn(staff.newLogin(), PASSWORD).then().statusCode(429);
    } finally {
      sql.update("DELETE FROM password_guesses");
    }
  }

  @Test
  void aPackerDoesNotSignInAtTheOrderService() {
    String login = staff.add("packer", Map.of("region", "east"));

    new Visitor().signIn(login, PASSWORD).then().statusCode(403);
  }

  @Test
  void peopleChangeTheirOwnPasswordAndKeepOnlyThatSession() {
    String login = staff.add("support", Map.of());
    Visitor here = Visitor.signedIn(login, PASSWORD);
    Visitor elsewhere = Visitor.signedIn(login, PASSWORD);
    Map<String, String> form =
        new HashMap<>(Map.of("password", "a better one", "passwordAgain", "a better one"));

    form.put("currentPassword", "not mine");
    here.postPassword("/console/password", form).then().statusCode(422);
    form.put("currentPassword", PASSWORD);
    here.postPassword("/console/password", form).then().statusCode(303);

    here.get("/console/password").then().statusCode(200);
    assertThat(elsewhere.isSignedIn()).isFalse();
    elsewhere.signIn(login, PASSWORD).then().statusCode(403);
    elsewhere.signIn(login, "a better one").then().statusCode(303);
  }

  @Test
  void guessingIsSlowedDownButNotInABrowserThatHasSignedInBefore() {
    String login = staff.add("operator", Map.of());
    Visitor ownBrowser = Visitor.signedIn(login, PASSWORD);
    ownBrowser.post("/console/sign-out", Map.of());
    Visitor stranger = new Visitor();

    for (int i = 0; i < 10; i++) {
      stranger.signIn(login, "wrong " + i).then().statusCode(403);
    }

    stranger.signIn(login, PASSWORD).then().statusCode(429).header("Retry-After", "60");
    ownBrowser.signIn(login, PASSWORD).then().statusCode(303);
    sql.update("UPDATE password_guesses SET clear_at = clear_at - interval '1 minute'");
    stranger.signIn(login, PASSWORD).then().statusCode(303);
  }

  @Test
  void anUnknownLoginIsAnsweredAsAWrongPasswordIs() {
    new Visitor()
        .signIn(staff.newLogin(), PASSWORD)
        .then()
        .statusCode(403)
        .body(containsString("The login or the password is wrong"));
  }

  @Test
  void thePagesAddAndChangeAPersonAndShowAColleaguesChange() {
    Visitor operator = Visitor.withKey("operator:ops");
    String login = staff.newLogin();
    Map<String, Object> form =
        new HashMap<>(
            Map.of("name", "<b>安娜", "role", "support", "region", "east", "shops", "silk"));
    Map<String, Object> first = new HashMap<>(form);
    first.putAll(Map.of("login", login, "password", PASSWORD));

    operator.post("/console/people", first).then().statusCode(303);

    operator
        .get("/console/people")
        .then()
        .body(containsString("&lt;b&gt;安娜"), containsString("support for silk"));
    operator.get("/console/people/" + login).then().body(containsString("value=\"silk\" checked"));
    form.remove("shops");
    form.putAll(Map.of("version", 1, "password", ""));
    operator.post("/console/people/" + login, form).then().statusCode(303);
    asOperator().get("/users/" + login).then().body("shops", nullValue(), "hasPassword", is(true));
    operator
        .post("/console/people/" + login + "/state", Map.of("version", 1, "disabled", true))
        .then()
        .statusCode(412)
        .body(containsString("operator:ops"));
    operator.get("/console/audit-log?kind=").then().statusCode(200).body(containsString(login));
  }
}
