package io.sifang.warehouse.kuaidi100;

import static io.sifang.warehouse.kuaidi100.Samples.cancellationOf;
import static io.sifang.warehouse.kuaidi100.Samples.causeOf;
import static io.sifang.warehouse.kuaidi100.Samples.order;
import static io.sifang.warehouse.kuaidi100.Samples.resultOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.oned.Code128Reader;
import io.sifang.stack.kuaidi100.Account;
import io.sifang.stack.kuaidi100.Call;
import io.sifang.stack.kuaidi100.Misbehaviour;
import io.sifang.stack.kuaidi100.StandIn;
import io.vertx.core.Handler;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The client against the stand-in, which shows the rules of both. */
class Kuaidi100Test {
  private static final Vertx VERTX = Vertx.vertx();
  private static final StandIn STAND_IN = new StandIn();
  private static final Duration PATIENT = Duration.ofSeconds(20);
  private static final Kuaidi100 PROVIDER = Samples.clientOf(STAND_IN.url(), PATIENT, VERTX);

  private final Account account = STAND_IN.newAccount();
  private final Credentials own =
      new Credentials(account.key(), account.secret(), account.customer());

  @AfterAll
  static void stop() {
    STAND_IN.close();
    VERTX.close();
  }

  @Test
  void anOrderIdGetsOneWaybillFor48HoursAndThenAnother() {
    IssuedWaybill first = resultOf(PROVIDER.order(own, order("1")));
    account.skip(Duration.ofHours(47));

    assertThat(first.orderedBefore()).isFalse();
    assertThat(resultOf(PROVIDER.order(own, order("1"))))
        .isEqualTo(
            new IssuedWaybill(
                first.number(), first.taskId(), first.carrierOrder(), first.labelLink(), true));
    assertThat(account.waybills().get(0).request().at("/recMan/name").asText())
        .isEqualTo(Samples.RECIPIENT.name());

    account.skip(Duration.ofHours(1));
    assertThat(resultOf(PROVIDER.order(own, order("1"))).number()).isNotEqualTo(first.number());
  }

  @Test
  void withoutReorderFalseEachRepeatOrdersAnew() {
    String param = Params.of(order("1")).replace("\"reorder\":false,", "");
    Map<String, String> form =
        Map.of(
            "method",
            "order",
            "key",
            own.key(),
            "t",
            "1",
            "param",
            param,
            "sign",
            Signatures.ofLabelCall(param, "1", own));
    Transport transport = new Transport(VERTX, PATIENT);

    transport.post(STAND_IN.url().resolve("/label/order"), form);
    transport.post(STAND_IN.url().resolve("/label/order"), form);

    assertThat(account.liveNumbers()).hasSize(2);
  }

  @ParameterizedTest
  @EnumSource
  void whateverGoesWrongIsUnknownAndARepeatEndsWithOneWaybill(Misbehaviour how) {
    boolean waits = how == Misbehaviour.HANG || how == Misbehaviour.STALL;
    Kuaidi100 client =
        waits ? Samples.clientOf(STAND_IN.url(), Duration.ofMillis(300), VERTX) : PROVIDER;
    account.misbehaveOnce(Call.ORDER, how);

    // On a busy machine the short wait may end before anything was sent.
    await()
        .pollDelay(Duration.ZERO)
        .until(() -> client.order(own, order("1")) instanceof Answer.Unknown);
    account.recover();

    assertThat(List.of(resultOf(PROVIDER.order(own, order("1"))).number()))
        .isEqualTo(account.liveNumbers());
  }

  @Test
  void withoutAConnectionNothingWasSent() {
    StandIn stopped = new StandIn();
    stopped.close();

    assertThat(Samples.clientOf(stopped.url(), PATIENT, VERTX).order(own, order("1")))
        .isInstanceOf(Answer.NotSent.class);
  }

  @Test
  void aRefusalNamesItsCauseAndKeepsItsWordsOutOfLogs() {
    account.refuse("shunfeng", "西藏");
    Answer<IssuedWaybill> unserved = PROVIDER.order(own, order("1"));
    account.setBalance(0);

    assertThat(causeOf(unserved)).isEqualTo(Refusal.CARRIER);
    assertThat(((Answer.Refused<?>) unserved).message()).contains("北京中路");
    assertThat(unserved + " " + own + order("1") + Samples.PARTNER + Samples.RECIPIENT)
        .doesNotContain("北京中路", "张三", "sample-", "partner-", "oaid");
    assertThat(causeOf(PROVIDER.order(own, order("2")))).isEqualTo(Refusal.NO_BALANCE);
    assertThat(account.waybills()).isEmpty();
  }

  @Test
  void aWaybillIsVoidedOnceAndNotAfterItsPickup() {
    Cancellation unused = cancellationOf(resultOf(PROVIDER.order(own, order("1"))));
    Cancellation collected = cancellationOf(resultOf(PROVIDER.order(own, order("2"))));
    account.scan(collected.number(), "103");

    assertThat(resultOf(PROVIDER.cancel(own, unused))).isEqualTo(Acknowledgement.ACCEPTED);
    assertThat(resultOf(PROVIDER.cancel(own, unused))).isEqualTo(Acknowledgement.REPEATED);
    assertThat(causeOf(PROVIDER.cancel(own, collected))).isEqualTo(Refusal.CARRIER);
    assertThat(account.liveNumbers()).containsExactly(collected.number());
  }

  @Test
  void aLabelsBarcodeIsItsNumberAndItCanBeHadAgainForTwoDays() throws Exception {
    IssuedWaybill waybill = resultOf(PROVIDER.order(own, order("1")));

    LabelFile label = resultOf(PROVIDER.reprint(own, waybill.taskId()).then(PROVIDER::fetchLabel));

    BufferedImage image = ImageIO.read(new ByteArrayInputStream(label.bytes()));
    int width = image.getWidth();
    int[] row = image.getRGB(0, image.getHeight() / 2, width, 1, null, 0, width);
    BinaryBitmap bars =
        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, 1, row)));
    assertThat(new Code128Reader().decode(bars).getText()).isEqualTo(waybill.number());
    assertThat(label.mediaType()).isEqualTo("image/png");
    account.skip(Duration.ofDays(2));
    assertThat(causeOf(PROVIDER.reprint(own, waybill.taskId()))).isEqualTo(Refusal.NOT_FOUND);
  }

  @Test
  void aLabelComesOnlyFromAListedHostAndMustBeASmallImage() throws Exception {
    String link = resultOf(PROVIDER.order(own, order("1"))).labelLink();
    // The same stand-in, under a name that is not listed.
    String unlisted = link.replace("127.0.0.1", "localhost");
    URI server =
        serve(
            request -> {
              switch (request.path()) {
                case "/short" ->
                    request.response().setStatusCode(302).putHeader("Location", link).end();
                case "/away" ->
                    request.response().setStatusCode(302).putHeader("Location", unlisted).end();
                case "/loop" ->
                    request.response().setStatusCode(302).putHeader("Location", "/loop").end();
                case "/huge" ->
                    request.response().end("%PDF" + " ".repeat(Transport.MAX_BODY_BYTES));
                default -> request.response().putHeader("Content-Type", "image/png").end("<svg/>");
              }
            });

    assertThat(
            List.of(
                unlisted,
                "no link",
                server + "/away",
                server + "/loop",
                server + "/huge",
                server + "/page"))
        .allSatisfy(it -> assertThat(PROVIDER.fetchLabel(it)).isInstanceOf(Answer.Unknown.class));
    assertThat(account.calls(Call.LABEL)).isZero();
    assertThat(resultOf(PROVIDER.fetchLabel(server + "/short")).mediaType()).isEqualTo("image/png");
  }

  @Test
  void theChecksOrderNothingAndTellWhichHalfIsWrong() {
    Credentials badSecret = new Credentials(own.key(), "wrong", own.customer());
    Credentials badCustomer = new Credentials(own.key(), own.secret(), "wrong");

    assertThat(resultOf(PROVIDER.checkWaybills(badCustomer))).isEqualTo(Acknowledgement.ACCEPTED);
    assertThat(resultOf(PROVIDER.checkTracking(badSecret))).isEqualTo(Acknowledgement.ACCEPTED);
    assertThat(causeOf(PROVIDER.checkWaybills(badSecret))).isEqualTo(Refusal.BAD_CREDENTIALS);
    assertThat(causeOf(PROVIDER.checkTracking(badCustomer))).isEqualTo(Refusal.BAD_CREDENTIALS);
    assertThat(account.waybills()).isEmpty();
  }

  @Test
  void aQueryGivesTheHistoryOldestFirstToWhoeverKnowsThePhone() {
    String number = resultOf(PROVIDER.order(own, order("1"))).number();
    account.scan(number, "103");

    Trace trace = resultOf(PROVIDER.query(own, new TrackedNumber("shunfeng", number, "1234")));

    assertThat(trace.events()).extracting(Trace.Event::statusCode).containsExactly("101", "103");
    assertThat(trace.events().get(1).at()).isCloseTo(Instant.now(), within(1, ChronoUnit.MINUTES));
    assertThat(account.breaches()).isEmpty();
    assertThat(causeOf(PROVIDER.query(own, new TrackedNumber("shunfeng", number, null))))
        .isEqualTo(Refusal.WRONG_PHONE);
    assertThat(account.breaches()).hasSize(1);
  }

  @Test
  void tooManyQueriesFreezeANumberForADayAndTooFastOnesFindTheProviderBusy() {
    TrackedNumber parcel = new TrackedNumber("yuantong", "YT0000000000001", null);
    account.useClock(Clock.fixed(Instant.now(), ZoneOffset.UTC));
    for (int i = 0; i < 49; i++) {
      assertThat(causeOf(PROVIDER.query(own, parcel))).isEqualTo(Refusal.NOT_FOUND);
    }
    account.scan(parcel.number(), "103");

    assertThat(causeOf(PROVIDER.query(own, parcel))).isEqualTo(Refusal.NOT_FOUND);
    account.skip(Duration.ofDays(1));
    account.limitThroughput();
    assertThat(resultOf(PROVIDER.query(own, parcel)).state()).isEqualTo("103");
    assertThat(PROVIDER.query(own, parcel)).isEqualTo(new Answer.Unknown<>("code 502"));
  }

  @Test
  void pushesAreSignedCarryTheWholeHistoryAndAreRepeatedUntilTaken() throws Exception {
    List<MultiMap> pushes = new CopyOnWriteArrayList<>();
    URI callback =
        serve(
            request ->
                request
                    .setExpectMultipart(true)
                    .endHandler(
                        end -> {
                          pushes.add(request.formAttributes());
                          request.response().end(pushes.size() == 2 ? "busy" : Push.RECEIPT);
                        }));
    TrackedNumber parcel = new TrackedNumber("yuantong", "YT0000000000002", null);
    URI path = callback.resolve("/pushes");

    assertThat(resultOf(PROVIDER.subscribe(own, parcel, path, "salt")))
        .isEqualTo(Acknowledgement.ACCEPTED);
    assertThat(resultOf(PROVIDER.subscribe(own, parcel, path, "salt")))
        .isEqualTo(Acknowledgement.REPEATED);
    account.scan(parcel.number(), "103");
    account.scan(parcel.number(), "301");
    account.skip(Duration.ofMinutes(30));

    assertThat(pushes).hasSize(3);
    String param = pushes.get(2).get("param");
    String sign = pushes.get(2).get("sign");
    Push last = Push.read(param).orElseThrow();
    assertThat(last.status()).isEqualTo(Push.Status.FINISHED);
    assertThat(last.trace().events())
        .extracting(Trace.Event::statusCode)
        .containsExactly("103", "301");
    assertThat(Push.isSigned(param, sign, "salt")).isTrue();
    assertThat(Push.isSigned(param, sign, "other")).isFalse();
    assertThat(Push.isSigned(param + " ", sign, "salt")).isFalse();
    assertThat(Push.isSigned(param, Signatures.ofPush(param, ""), "")).isFalse();
  }

  private static URI serve(Handler<HttpServerRequest> handler) throws Exception {
    int port =
        VERTX
            .createHttpServer()
            .requestHandler(handler)
            .listen(0, "127.0.0.1")
            .toCompletionStage()
            .toCompletableFuture()
            .get()
            .actualPort();
    return URI.create("http://127.0.0.1:" + port);
  }
}
