package io.sifang.e2e.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Program;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SessionsIT extends OnTheSharedStack {
  @Test
  void theCookieIsGuardedAndOpensNoApiCall() {
    assertThat(Session.signIn(sifang.operator(), "").header("Set-Cookie"))
        .containsIgnoringCase("HttpOnly")
        .contains("SameSite=Lax", "Path=/console")
        .doesNotContain(sifang.operator().key());
    Session session = Session.of(sifang.operator());

    assertThat(session.get("/console/orders").expect(200).header("Content-Security-Policy"))
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe");
    session.get("/orders").expectProblem(401);
    assertThat(session.get("/q/openapi").expect(200).response().body()).doesNotContain("/console");
  }

  @Test
  void aChangeNeedsTheSessionsOwnTokenAndOrigin() {
    Session session = Session.of(sifang.operator());
    String token = session.csrfToken();

    session.post("/console/sign-out", "").expect(403);
    session
        .post("/console/sign-out", "", "X-CSRF-Token", Session.of(sifang.operator()).csrfToken())
        .expect(403);
    session
        .post("/console/sign-out", "", "X-CSRF-Token", token, "Sec-Fetch-Site", "same-site")
        .expect(403);
    Session.signIn(sifang.operator(), "", "Origin", "https://shop.example").expect(403);
    session
        .post("/console/sign-out", "", "X-CSRF-Token", token, "Origin", session.url().toString())
        .expect(303);
  }

  @Test
  void signingInLeadsOnlyToThisConsole() {
    assertThat(Session.signIn(sifang.operator(), "//shop.example/console/").header("Location"))
        .isEqualTo("/console");
  }

  @Test
  void rolesHoldAsInTheApi() {
    Api east = sifang.warehouse("east");
    Session.signIn(east.withKey(sifang.shop().key()), "").expect(403);
    Session.signIn(east.withKey(sifang.warehouse("west").key()), "").expect(403);
    Session.signIn(sifang.operator().withKey(east.key()), "").expect(403);
    Order order = Order.to("无处可寻");
    String id = sifang.shop("console").place(order);
    Session rival = Session.of(sifang.shop("rival"));
    String token = rival.csrfToken();

    Stream.of("overview", "zones", "parked")
        .forEach(page -> rival.get("/console/" + page).expect(403));
    rival.get("/console/orders/" + id).expect(404);
    rival.post("/console/orders/" + id + "/cancel", "", "X-CSRF-Token", token).expect(404);
    rival.post("/console/orders/" + id + "/move", "region=east", "X-CSRF-Token", token).expect(403);
    Stream.of("orders", "export", "holds?from=" + id)
        .forEach(
            page -> assertThat(rival.page("/console/" + page)).doesNotContain(order.reference()));
    sifang.shop("console").post("/orders/" + id + "/cancel", "{}").expect(202);
  }

  @Test
  void aSessionHoldsOnEveryReplicaUntilItIsEndedOrItsKeyIsRemoved() throws Exception {
    Api operator = sifang.operatorAt("warehouse-east");
    String hash =
        HexFormat.of()
            .formatHex(MessageDigest.getInstance("SHA-256").digest(operator.key().getBytes(UTF_8)));
    Service replica =
        sifang
            .stack()
            .service("warehouse-east")
            .replica("console-replica")
            .with("SIFANG_KEYS", "operator:me:" + hash);
    Session kept = Session.of(operator);
    Session removed = Session.of(sifang.warehouse("east"));

    try (Program program = sifang.stack().add(replica).start()) {
      program.awaitReady();
      new Session(replica.url(), removed.token()).get("/console/stock").expect(303);
      Session elsewhere = new Session(replica.url(), kept.token());
      elsewhere.get("/console/stock").expect(200);
      elsewhere.post("/console/sign-out", "", "X-CSRF-Token", kept.csrfToken()).expect(303);
    }

    assertThat(kept.get("/console/stock").expect(303).header("Location"))
        .startsWith("/console/sign-in");
  }
}
