package io.sifang.order.webhooks;

import static io.sifang.testing.RealServers.asShop;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.order.TestOrders;
import io.sifang.order.feed.Feed;
import io.sifang.order.feed.Position;
import io.sifang.support.database.Sql;
import io.sifang.support.json.Json;
import io.sifang.testing.RealServers;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class WebhookTest {
  @Inject TestOrders orders;
  @Inject Sql sql;
  @Inject Feed feed;
  @Inject Vertx vertx;
  @Inject Json json;
  @Inject LogPruning pruning;
  private Receiver receiver;

  @BeforeEach
  void listen() throws IOException {
    receiver = new Receiver();
    // Else a new webhook may also get the last events of the test before.
    long written = sql.one("SELECT pg_current_xact_id()::text::bigint", row -> row.getLong(1));
    eventually(() -> feed.now().transaction() > written);
  }

  @AfterEach
  void forget() {
    sql.update("DELETE FROM webhooks");
    receiver.close();
  }

  @Test
  void sendsTheFeedsEventsSignedAndWithALength() throws Exception {
    String cursor = feed.now().cursor();
    JsonPath made = register("/hook?token=1");
    orders.place("silk", "not-for-tea");
    orders.place("tea", "茶-𠮷");
    awaitLog(made, "DELIVERED", 2);

    var verifier = new com.standardwebhooks.Webhook(made.getString("secret"));
    for (Receiver.Request request : receiver.at("/hook?token=1")) {
      verifier.verify(request.body(), request.headers().map());
      assertThatThrownBy(() -> verifier.verify(request.body() + " ", request.headers().map()))
          .isInstanceOf(WebhookVerificationException.class);
      assertThat(request.headers().firstValue("Content-Length")).isPresent();
      assertThat(request.id()).isEqualTo(JsonPath.from(request.body()).getString("id"));
    }
    assertThat(
            receiver.requests.stream().<Object>map(request -> JsonPath.from(request.body()).get()))
        .containsExactlyInAnyOrderElementsOf(
            asShop("tea").get("/events?cursor=" + cursor).jsonPath().getList("items"));
  }

  @Test
  void showsTheSecretOnceAndTheWebhookToItsShopAlone() {
    String path = pathOf(register("/hook"));

    asShop("tea")
        .get("/webhooks")
        .then()
        .body("items.size()", is(1))
        .body(not(containsString("whsec_")));
    asShop("silk").get("/webhooks").then().body("items.size()", is(0));
    asShop("silk").get(path + "/deliveries").then().statusCode(404);
    asShop("silk").post(path + "/replay").then().statusCode(404);
    asShop("silk").delete(path).then().statusCode(404);
    asShop("tea").delete(path).then().statusCode(204);
    asShop("tea").get(path).then().statusCode(404);
  }

  @Test
  void takesARedirectAsAFailureAndTriesAgainUnderTheSameId() {
    receiver.status = 307;
    JsonPath made = register("/hook");
    orders.place("tea", "redirected");
    eventually(() -> log(made, "PENDING").getList("items.httpStatus").equals(List.of(307, 307)));
    receiver.status = 200;

    awaitLog(made, "DELIVERED", 2);
    assertThat(receiver.at("/elsewhere")).isEmpty();
    assertThat(receiver.requests).hasSizeGreaterThanOrEqualTo(4);
    assertThat(receiver.requests.stream().map(Receiver.Request::id).distinct()).hasSize(2);
  }

  @Test
  void aReceiverThatHangsDelaysNobodyElse() {
    JsonPath hanging = register("/hang");
    register("/hook");
    for (int i = 0; i < 20; i++) {
      orders.place("tea", "beside-a-hang-" + i);
    }

    eventually(() -> receiver.at("/hook").size() == 40);
    // Events join its log only while it has room, so how many wait there is a matter of timing.
    assertThat(log(hanging, "PENDING").getList("items.attempts", Integer.class))
        .filteredOn(attempts -> attempts > 0)
        .hasSizeBetween(16, 39);
  }

  @Test
  void aReceiverThatIsGoneGetsNothingUntilAReplayAndThenMissesNothing() {
    receiver.status = 410;
    JsonPath made = register("/hook");
    orders.place("tea", "gone-1");
    awaitLog(made, "FAILED", 2);
    eventually(() -> !asShop("tea").get(pathOf(made)).<Boolean>path("enabled"));
    orders.place("tea", "gone-2");
    receiver.status = 200;

    asShop("tea").post(pathOf(made) + "/replay").then().statusCode(202);

    awaitLog(made, "DELIVERED", 4);
    String one = log(made, "DELIVERED").getString("items[0].id");
    asShop("tea").post(pathOf(made) + "/deliveries/" + one + "/replay").then().statusCode(202);
    eventually(() -> receiver.requests.size() == 7);
  }

  @Test
  void forgetsOldDeliveriesButNoneThatIsStillToBeSent() {
    JsonPath delivered = register("/hook");
    JsonPath pending = register("/hang");
    orders.place("tea", "pruned");
    awaitLog(delivered, "DELIVERED", 2);
    awaitLog(pending, "PENDING", 2);

    pruning.prune(Instant.now().plus(Duration.ofDays(13)));
    assertThat(log(delivered, "").getList("items")).hasSize(2);
    pruning.prune(Instant.now().plus(Duration.ofDays(15)));
    assertThat(log(delivered, "").getList("items")).isEmpty();
    assertThat(log(pending, "").getList("items")).hasSize(2);
  }

  @Test
  void byDefaultANameThatLeadsToLoopbackIsNeverConnectedTo() {
    orders.place("guarded", "guarded");
    eventually(() -> feed.latest().containsKey("guarded"));
    var event = feed.after(Position.START, Optional.of("guarded"), 1).items().get(0);
    String url = receiver.url("/hook").replace("127.0.0.1", "localhost");
    Instant now = Instant.now();
    Webhook webhook =
        new Webhook(UUID.randomUUID(), "guarded", url, "whsec_AAAA", true, Position.START, now);
    Sender byDefault = new Sender(vertx, new Guard(Optional.empty()), json);
    CompletableFuture<Attempt.Outcome> outcome = new CompletableFuture<>();

    byDefault.send(new Attempt(UUID.randomUUID(), webhook, event, 1, now, now), outcome::complete);

    assertThat(outcome.join().fault()).contains("loopback");
    assertThat(receiver.requests).isEmpty();
    byDefault.close();
  }

  private JsonPath register(String path) {
    return asShop("tea")
        .body(Map.of("url", receiver.url(path)))
        .post("/webhooks")
        .then()
        .statusCode(201)
        .extract()
        .jsonPath();
  }

  private static String pathOf(JsonPath webhook) {
    return "/webhooks/" + webhook.getString("id");
  }

  private static JsonPath log(JsonPath webhook, String status) {
    return asShop("tea").get(pathOf(webhook) + "/deliveries?status=" + status).jsonPath();
  }

  private static void awaitLog(JsonPath webhook, String status, int count) {
    eventually(() -> log(webhook, status).getList("items").size() == count);
  }

  private static void eventually(Callable<Boolean> condition) {
    await().atMost(1, MINUTES).until(condition);
  }
}
