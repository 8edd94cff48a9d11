package io.sifang.order.events.webhooks.sending;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.util.HashUtil;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.sifang.order.Clerk;
import io.sifang.order.TestOrders;
import io.sifang.order.events.feed.Feed;
import io.sifang.order.events.feed.Position;
import io.sifang.order.events.webhooks.Attempt;
import io.sifang.order.events.webhooks.SsrfGuard;
import io.sifang.order.events.webhooks.Webhook;
import io.sifang.order.events.webhooks.persistence.DeliveryRepository;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import io.sifang.support.security.Directory;
import io.sifang.testing.RealServers;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class WebhookTest {
  @Inject TestOrders orders;
  @Inject Sql sql;
  @Inject Feed feed;
  @Inject Vertx vertx;
  @Inject Json json;
  @Inject WebhookStates states;
  @Inject Directory directory;
  @Inject DeliveryRepository deliveries;
  @Inject LogPruningJob pruning;
  @Inject MeterRegistry metrics;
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
  void requestsWithOneIdempotencyKeyMakeOneWebhookAndEachGetsItsSecret() {
    Function<String, Response> add =
        path ->
            asShop("tea")
                .header("Idempotency-Key", "one-click")
                .body(Map.of("url", receiver.url(path)))
                .post("/webhooks");

    List<Response> answers =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> add.apply("/hook"), work -> new Thread(work).start()))
            .limit(4)
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();

    assertThat(answers).extracting(Response::statusCode).containsOnly(201);
    assertThat(answers.stream().map(Response::asString).distinct())
        .singleElement()
        .asString()
        .contains("whsec_");
    add.apply("/another").then().statusCode(422);
    asShop("tea").get("/webhooks").then().body("items.size()", is(1));
    asOperator()
        .header("Idempotency-Key", "one-click")
        .body(Map.of("url", receiver.url("/hook")))
        .post("/webhooks")
        .then()
        .statusCode(201)
        .body("secret", not(answers.get(0).<String>path("secret")));
  }

  @Test
  void aChangeWithAnOutdatedETagIsRefused() {
    receiver.status = 410;
    String path = pathOf(register("/hook"));
    String whileOn = asShop("tea").get(path).header("ETag");
    orders.place("tea", "turns-it-off");
    eventually(() -> !asShop("tea").get(path).<Boolean>path("enabled"));

    asShop("tea").header("If-Match", whileOn).post(path + "/replay").then().statusCode(412);
    asShop("tea").header("If-Match", whileOn).delete(path).then().statusCode(412);

    String whileOff = asShop("tea").get(path).header("ETag");
    asShop("tea").header("If-Match", whileOff).delete(path).then().statusCode(204);
  }

  @Test
  void deliveriesThatAreStillRetriedCountAsFailingWithTheirCauseUntilTheyArrive() {
    receiver.refused = "refused-for-now";
    JsonPath made = register("/hook");
    orders.place("tea", "refused-for-now");
    orders.place("tea", "taken");
    awaitLog(made, "DELIVERED", 2);
    awaitLog(made, "&failing=true", 2);

    asShop("tea").get(pathOf(made)).then().body("failingDeliveries", is(2));
    JsonPath failing = log(made, "&failing=true");
    assertThat(failing.getList("items.status")).containsOnly("PENDING");
    assertThat(failing.getList("items.httpStatus")).containsOnly(400);
    assertThat(failing.getList("items.nextAttemptAt")).doesNotContainNull();

    receiver.refused = "nothing";
    asShop("tea").post(pathOf(made) + "/replay").then().statusCode(202);
    awaitLog(made, "DELIVERED", 4);
    asShop("tea").get(pathOf(made)).then().body("failingDeliveries", is(0));
  }

  @Test
  void aDeliveryThatGotNoAnswerKeepsItsCauseAsAPhrase() {
    JsonPath made = register("/hook");
    receiver.close();
    orders.place("tea", "unanswered");
    awaitLog(made, "&failing=true", 2);

    assertThat(log(made, "").getList("items.fault")).containsOnly("No connection could be made");
    assertThat(deliveries.list("webhookId", made.getUUID("id")))
        .extracting(delivery -> delivery.fault().code())
        .containsOnly("noConnection");
    assertThat(new Clerk("shop:tea").page("/console" + pathOf(made)))
        .contains("No connection could be made");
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
  void aBacklogOfSeveralPagesArrivesWholeAndOnce() {
    JsonPath made = register("/hook");

    placeMany("backlog", 40);

    awaitLog(made, "DELIVERED&limit=1000", 80);
    assertThat(receiver.requests)
        .extracting(Receiver.Request::id)
        .hasSize(80)
        .doesNotHaveDuplicates();
  }

  @Test
  void aSuccessEndsARowOfFailures() {
    receiver.refused = "one-bad";
    JsonPath made = register("/hook");
    orders.place("tea", "one-bad");
    eventually(() -> failuresInARow() == 2);

    orders.place("tea", "one-good");

    awaitLog(made, "DELIVERED", 2);
    assertThat(failuresInARow()).isZero();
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
  void aReceiverThatKeepsFailingCostsAProbeAndStillMissesNothing() {
    receiver.status = 500;
    JsonPath dead = register("/hook");
    placeMany("while-dead", 100);
    Instant probe = awaitProbeTime(dead);
    assertThat(log(dead, "&limit=1000").getList("items")).hasSizeLessThan(70);

    sql.update("UPDATE deliveries SET trying_since = trying_since - interval '4 days'");
    probeNow();
    eventually(() -> awaitProbeTime(dead).isAfter(probe));
    assertThat(receiver.requests).hasSizeLessThan(50);

    receiver.status = 200;
    probeUntil(() -> log(dead, "DELIVERED&limit=1000").getList("items").size() == 200);
    assertThat(asShop("tea").get(pathOf(dead)).<String>path("nextProbeAt")).isNull();
  }

  @Test
  void eventsThatAReceiverRefusesDoNotKeepTheLaterOnesFromIt() {
    receiver.refused = "unwelcome";
    JsonPath made = register("/hook");
    placeMany("unwelcome", 8);
    awaitProbeTime(made);

    orders.place("tea", "later");
    probeUntil(() -> log(made, "DELIVERED").getList("items").size() == 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 503})
  void aReceiverThatAsksForTimeIsLeftAloneUntilThenOrUntilAReplay(int status) {
    receiver.status = status;
    receiver.retryAfter = "3600";
    JsonPath made = register("/hook");
    placeMany("throttled-" + status, 1);
    eventually(
        () -> log(made, "PENDING").getList("items.httpStatus").equals(List.of(status, status)));

    Instant inAnHour = Instant.now().plusSeconds(3_500);
    assertThat(log(made, "PENDING").getList("items.nextAttemptAt", String.class))
        .allMatch(time -> Instant.parse(time).isAfter(inAnHour));
    assertThat(awaitProbeTime(made)).isAfter(inAnHour);

    receiver.status = 200;
    JsonPath witness = register("/witness");
    orders.place("tea", "meanwhile-" + status);
    awaitLog(witness, "DELIVERED", 2);
    assertThat(receiver.at("/hook")).hasSize(2);

    asShop("tea").post(pathOf(made) + "/replay").then().statusCode(202);
    awaitLog(made, "DELIVERED", 4);
  }

  /** The settings cannot change under a test, so the webhook is pointed at another key. */
  @ParameterizedTest
  @ValueSource(strings = {"a removed key", "shop:silk", "warehouse:east"})
  void aWebhookStopsWithTheKeyThatMadeItUntilAnotherKeyReplaysIt(String keyNow) {
    JsonPath made =
        asOperator().body(Map.of("url", receiver.url("/hook"))).post("/webhooks").jsonPath();
    JsonPath witness = register("/witness");
    sql.update(
        "UPDATE webhooks SET key_hashes = array_replace(key_hashes, ?, ?)",
        HashUtil.sha256("operator:ops"),
        HashUtil.sha256(keyNow));

    orders.place("tea", "after " + keyNow);
    awaitLog(witness, "DELIVERED", 2);

    assertThat(receiver.at("/hook")).isEmpty();
    asOperator().get(pathOf(made)).then().body("enabled", is(false), "keyRemoved", is(true));
    assertThat(metrics.get("sifang.webhooks").tag("state", "key_removed").gauge().value()).isOne();

    asOperator().post(pathOf(made) + "/replay").then().statusCode(202);
    eventually(() -> receiver.at("/hook").size() == 2);
  }

  @Test
  void aWebhookFromBeforeKeysWereStoredGoesOnIfItsShopHasAKey() {
    for (String shop : List.of("keyless", "tea")) {
      sql.update(
          "INSERT INTO webhooks VALUES (gen_random_uuid(), ?, ?, 'whsec_AAAA', true, ?, now())",
          shop,
          receiver.url("/" + shop),
          feed.now().cursor());
      orders.place(shop, "older-webhook");
    }

    eventually(() -> receiver.at("/tea").size() == 2);

    assertThat(receiver.at("/keyless")).isEmpty();
    states.bindOlderWebhooks(new StartupEvent());
    assertThat(asOperator().get("/webhooks").jsonPath().getList("items.keyRemoved"))
        .containsExactlyInAnyOrder(true, false);
    assertThat(sql.query("SELECT key_hashes::text FROM webhooks", row -> row.getString(1)))
        .containsExactlyInAnyOrder("{}", "{" + HashUtil.sha256("shop:tea") + "}");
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
    eventually(() -> feed.latest().ofOrders().containsKey("guarded"));
    var event = feed.after(Position.START, Optional.of("guarded"), 1).items().get(0);
    String url = receiver.url("/hook").replace("127.0.0.1", "localhost");
    Instant now = Instant.now();
    Webhook webhook =
        new Webhook(
            UUID.randomUUID(),
            directory.holders().get(0),
            url,
            "whsec_AAAA",
            Position.START,
            null,
            now);
    Sender byDefault = new Sender(vertx, new SsrfGuard(Optional.empty()), json, Clock.systemUTC());
    CompletableFuture<Attempt.Outcome> outcome = new CompletableFuture<>();

    byDefault.send(new Attempt(UUID.randomUUID(), webhook, event, 1, now, now), outcome::complete);

    assertThat(outcome.join().fault().english()).contains("loopback");
    assertThat(receiver.requests).isEmpty();
    byDefault.close();
  }

  private int failuresInARow() {
    return sql.one("SELECT failures FROM webhooks", row -> row.getInt(1));
  }

  private void placeMany(String reference, int count) {
    QuarkusTransaction.requiringNew()
        .run(() -> IntStream.range(0, count).forEach(i -> orders.place("tea", reference + i)));
  }

  private static Instant awaitProbeTime(JsonPath webhook) {
    Callable<String> time = () -> asShop("tea").get(pathOf(webhook)).path("nextProbeAt");
    return Instant.parse(await().until(time, Objects::nonNull));
  }

  /** Skips the waits for the next probe and for the retries. */
  private void probeNow() {
    sql.update("UPDATE webhooks SET probe_at = now() WHERE probe_at IS NOT NULL");
    sql.update("UPDATE deliveries SET due_at = now() WHERE due_at > now() AND http_status = 500");
  }

  private void probeUntil(Callable<Boolean> condition) {
    eventually(
        () -> {
          probeNow();
          return condition.call();
        });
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
