package io.sifang.support.web.console;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.runtime.util.HashUtil;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class SessionsTest {
  @Inject Sql sql;

  @Test
  void aSessionEndsWhenItsKeyGetsAnotherHolder() {
    String token =
        given()
            .redirects()
            .follow(false)
            .formParam("key", "shop:tea")
            .post("/console/sign-in")
            .cookie("sifang_session_" + RestAssured.port);
    assertThat(isSignedIn(token)).isTrue();

    giveItsKeyTo("operator:ops", token);
    assertThat(isSignedIn(token)).isFalse();

    giveItsKeyTo("shop:tea", token);
    assertThat(isSignedIn(token)).isFalse();
  }

  @Test
  void aSessionFromBeforeHoldersWereStoredKeepsTheHolderOfItsNextUse() {
    String token = storedWithoutHolder("shop:tea");
    assertThat(isSignedIn(token)).isTrue();

    giveItsKeyTo("shop:silk", token);

    assertThat(isSignedIn(token)).isFalse();
    assertThat(isSignedIn(storedWithoutHolder("warehouse:east"))).isFalse();
  }

  @Test
  void aSessionFromAnotherReplicaMayBeginWithAnUpload() {
    String token = storedWithoutHolder("shop:tea");
    String file = "a,b\n".repeat(500_000);

    given()
        .cookie("sifang_session_" + RestAssured.port, token)
        .header("X-CSRF-Token", HashUtil.sha256("csrf " + token))
        .body(file)
        .post("/console/sample-file")
        .then()
        .body(is(HashUtil.sha256(file)));
  }

  @Test
  void anUnknownPageIsNotFoundWhateverItsQuery() {
    given()
        .cookie("sifang_session_" + RestAssured.port, storedWithoutHolder("shop:tea"))
        .get("/console/no-such-page?status=HELD")
        .then()
        .statusCode(404);
  }

  private String storedWithoutHolder(String key) {
    String token = UUID.randomUUID().toString();
    sql.update(
        "INSERT INTO console_sessions VALUES (?, ?, now() + interval '1 hour')",
        HashUtil.sha256(token),
        HashUtil.sha256(key));
    return token;
  }

  /** The settings cannot change under a test, so the session is pointed at this holder's key. */
  private void giveItsKeyTo(String holder, String token) {
    sql.update(
        "UPDATE console_sessions SET key_hash = ? WHERE token_hash = ?",
        HashUtil.sha256(holder),
        HashUtil.sha256(token));
  }

  private static boolean isSignedIn(String token) {
    int status =
        given()
            .redirects()
            .follow(false)
            .cookie("sifang_session_" + RestAssured.port, token)
            .get("/console/no-such-page")
            .statusCode();
    assertThat(status).isIn(303, 404);
    return status == 404;
  }
}
