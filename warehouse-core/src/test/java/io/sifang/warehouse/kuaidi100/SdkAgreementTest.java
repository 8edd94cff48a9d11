package io.sifang.warehouse.kuaidi100;

import static io.sifang.warehouse.kuaidi100.Samples.cancellationOf;
import static io.sifang.warehouse.kuaidi100.Samples.causeOf;
import static io.sifang.warehouse.kuaidi100.Samples.order;
import static io.sifang.warehouse.kuaidi100.Samples.resultOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.kuaidi100.sdk.contant.ApiInfoConstant;
import com.kuaidi100.sdk.contant.CompanyConstant;
import com.kuaidi100.sdk.request.LabelCancelParam;
import com.kuaidi100.sdk.request.PrintReq;
import com.kuaidi100.sdk.request.QueryTrackParam;
import com.kuaidi100.sdk.request.QueryTrackReq;
import com.kuaidi100.sdk.request.SubscribeParam;
import com.kuaidi100.sdk.request.labelV2.OrderReq;
import com.kuaidi100.sdk.request.labelV2.RepeatPrintReq;
import com.kuaidi100.sdk.response.QueryTrackResp;
import com.kuaidi100.sdk.response.SubscribePushData;
import com.kuaidi100.sdk.response.SubscribePushParamResp;
import com.kuaidi100.sdk.response.SubscribePushResult;
import com.kuaidi100.sdk.response.SubscribeResp;
import com.kuaidi100.sdk.response.labelV2.OrderResult;
import com.kuaidi100.sdk.response.labelV2.Result;
import com.kuaidi100.sdk.utils.SignUtils;
import io.sifang.model.CommonCarrier;
import io.smallrye.config.WithDefault;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds what goes over the wire to the provider's own SDK. Only its signing and its data classes
 * are used, and none of its calls.
 */
class SdkAgreementTest {
  private static final Credentials ACCOUNT = new Credentials("key", "secret", "customer");
  private static final TrackedNumber PARCEL = new TrackedNumber("shunfeng", "SF1", "13800000000");
  private static final Vertx VERTX = Vertx.vertx();
  private static final Gson GSON = new Gson();

  private record Request(String path, Map<String, String> form) {}

  private static volatile Request last;
  private static volatile Object reply = Map.of();
  private static Kuaidi100 provider;

  @BeforeAll
  static void listen() throws Exception {
    HttpServer server = VERTX.createHttpServer().requestHandler(SdkAgreementTest::record);
    int port =
        server.listen(0, "127.0.0.1").toCompletionStage().toCompletableFuture().get().actualPort();
    provider =
        Samples.clientOf(URI.create("http://127.0.0.1:" + port), Duration.ofSeconds(20), VERTX);
  }

  private static void record(HttpServerRequest request) {
    request
        .setExpectMultipart(true)
        .endHandler(
            end -> {
              Map<String, String> form = new HashMap<>();
              request.formAttributes().forEach(field -> form.put(field.getKey(), field.getValue()));
              last = new Request(request.path(), form);
              request.response().end(GSON.toJson(reply));
            });
  }

  @AfterAll
  static void stop() {
    VERTX.close();
  }

  @Test
  void anOrder() {
    OrderResult issued = new OrderResult();
    issued.setKuaidinum("SF1");
    issued.setTaskId("task");
    issued.setKdComOrderNum("carriers");
    issued.setLabel("link");
    Result<OrderResult> result = new Result<>();
    result.setCode(200);
    result.setData(issued);
    reply = result;

    assertThat(resultOf(provider.order(ACCOUNT, order("1"))))
        .isEqualTo(new IssuedWaybill("SF1", "task", "carriers", "link", false));

    assertIsALabelCall(ApiInfoConstant.ORDER);
    // The SDK gained this field after 1.0.15.
    assertThat(strangeTo(OrderReq.class)).containsExactly("/reorder");
    assertThat(GSON.fromJson(param(), OrderReq.class).isNeedDesensitization()).isTrue();
  }

  @Test
  void aCancellationAndAReprint() {
    provider.cancel(
        ACCOUNT, cancellationOf(new IssuedWaybill("SF1", "task", "carriers", null, false)));

    assertIsALabelCall(ApiInfoConstant.CANCEL_METHOD);
    // The provider's documentation has these two, and the SDK lacks them.
    assertThat(strangeTo(LabelCancelParam.class))
        .containsExactlyInAnyOrder("/checkMan", "/expType");

    provider.reprint(ACCOUNT, "task");

    assertIsALabelCall(ApiInfoConstant.CLOUD_PRINT_OLD_METHOD);
    assertThat(strangeTo(RepeatPrintReq.class)).isEmpty();
  }

  @Test
  void aSubscription() {
    SubscribeResp accepted = new SubscribeResp();
    accepted.setReturnCode("200");
    reply = accepted;

    assertThat(
            resultOf(provider.subscribe(ACCOUNT, PARCEL, URI.create("http://127.0.0.1/p"), "salt")))
        .isEqualTo(Acknowledgement.ACCEPTED);

    assertGoesTo(ApiInfoConstant.SUBSCRIBE_URL, "pollUrl");
    assertThat(last.form)
        .isEqualTo(Map.of("schema", ApiInfoConstant.SUBSCRIBE_SCHEMA, "param", param()));
    assertThat(strangeTo(SubscribeParam.class)).isEmpty();
  }

  @Test
  void aQuery() {
    QueryTrackResp refused = new QueryTrackResp();
    refused.setReturnCode("601");
    reply = refused;

    assertThat(causeOf(provider.query(ACCOUNT, PARCEL))).isEqualTo(Refusal.NO_BALANCE);

    QueryTrackReq request = new QueryTrackReq();
    request.setCustomer("customer");
    request.setParam(param());
    request.setSign(SignUtils.querySign(param(), "key", "customer"));
    assertGoesTo(ApiInfoConstant.QUERY_URL, "pollUrl");
    assertIsTheForm(request);
    assertThat(strangeTo(QueryTrackParam.class)).isEmpty();
  }

  @Test
  void aPushAndItsReceipt() {
    SubscribePushData record = new SubscribePushData();
    record.setFtime("2026-11-11 08:00:00");
    record.setStatusCode("304");
    record.setContext("已签收");
    SubscribePushResult result = new SubscribePushResult();
    result.setCom("shunfeng");
    result.setNu("SF1");
    result.setState("304");
    result.setData(List.of(record));
    SubscribePushParamResp push = new SubscribePushParamResp();
    push.setStatus("shutdown");
    push.setLastResult(result);
    String param = GSON.toJson(push);

    Trace.Event event = new Trace.Event(Instant.parse("2026-11-11T00:00:00Z"), "304", "已签收");
    assertThat(Push.read(param))
        .contains(
            new Push(Push.Status.FINISHED, new Trace("shunfeng", "SF1", "304", List.of(event))));
    assertThat(Push.isSigned(param, SignUtils.sign(param + "salt"), "salt")).isTrue();
    assertThat(GSON.toJsonTree(GSON.fromJson(Push.RECEIPT, SubscribeResp.class)))
        .isEqualTo(JsonParser.parseString(Push.RECEIPT));
  }

  @Test
  void theCompanyCodes() {
    assertThat(Stream.of("SF", "ZTO", "YTO", "STO", "YUNDA", "JT", "JD", "EMS", "DBKD"))
        .extracting(code -> CommonCarrier.named(code).orElseThrow().companyCode())
        .containsExactly(
            CompanyConstant.SF,
            CompanyConstant.ZT,
            CompanyConstant.YT,
            CompanyConstant.ST,
            CompanyConstant.YD,
            CompanyConstant.JT,
            CompanyConstant.JD,
            CompanyConstant.EMS,
            CompanyConstant.DB);
  }

  private static void assertIsALabelCall(String method) {
    PrintReq request = new PrintReq();
    request.setMethod(method);
    request.setKey("key");
    request.setT(last.form.get("t"));
    request.setParam(param());
    request.setSign(SignUtils.printSign(param(), request.getT(), "key", "secret"));
    assertGoesTo(ApiInfoConstant.NEW_TEMPLATE_URL, "apiUrl");
    assertIsTheForm(request);
  }

  private static void assertIsTheForm(Object request) {
    assertThat(GSON.toJsonTree(last.form)).isEqualTo(GSON.toJsonTree(request));
  }

  /** By the setting's default, which no test calls. */
  private static void assertGoesTo(String url, String setting) {
    assertThat(Kuaidi100Settings.class.getMethods())
        .filteredOn(method -> method.getName().equals(setting))
        .extracting(method -> method.getAnnotation(WithDefault.class).value() + last.path)
        .containsExactly(url);
  }

  private static String param() {
    return last.form.get("param");
  }

  /** The fields of the last call that do not come back unchanged through this class of the SDK. */
  private static List<String> strangeTo(Class<?> type) {
    JsonElement sent = JsonParser.parseString(param());
    return differences("", sent, GSON.toJsonTree(GSON.fromJson(sent, type))).toList();
  }

  private static Stream<String> differences(String path, JsonElement sent, JsonElement kept) {
    if (kept == null || !sent.isJsonObject()) {
      return sent.equals(kept) ? Stream.of() : Stream.of(path);
    }
    return sent.getAsJsonObject().entrySet().stream()
        .flatMap(
            field ->
                differences(
                    path + "/" + field.getKey(),
                    field.getValue(),
                    kept.getAsJsonObject().get(field.getKey())));
  }
}
