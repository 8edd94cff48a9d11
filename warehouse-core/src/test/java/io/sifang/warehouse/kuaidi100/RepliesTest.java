package io.sifang.warehouse.kuaidi100;

import static io.sifang.warehouse.kuaidi100.Samples.resultOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies that the stand-in never gives. */
class RepliesTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<html>张三</html>",
        "[]",
        "{'code': '张三'}",
        "{'code': 200, 'data': {'kuaidinum': null}}",
        "{'code': 30011, 'message': '订单已存在'}",
        "{'code': 30010, 'message': '打印异常'}",
        "{'code': 30005, 'message': '快递公司接口超时'}"
      })
  void anOrderWithNeitherANumberNorAKnownRefusalIsUnknown(String reply) {
    assertThat(Replies.toOrder(json(reply)))
        .isInstanceOf(Answer.Unknown.class)
        .asString()
        .doesNotContain("张三");
  }

  @Test
  void aNumberIsAWaybillWhateverTheCodeSays() {
    assertThat(
            resultOf(
                Replies.toOrder(
                    json("{'code': 30005, 'data': {'kuaidinum': 'SF1', 'label': 'a,b'}}"))))
        .isEqualTo(new IssuedWaybill("SF1", null, null, "a", false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'code': 200, 'success': false}",
        "{'code': 30005, 'message': '取消失败'}",
        "{'code': 30005, 'message': '已揽收，不能取消'}",
        "{'code': 30003, 'message': '账号授权已取消'}",
        "{'code': 30005, 'message': '商家授权已取消'}"
      })
  void aCancellationThatIsNotSurelyDoneIsNotDone(String reply) {
    assertThat(Replies.toCancellation(json(reply))).isNotInstanceOf(Answer.Done.class);
  }

  @Test
  void aRefusalIsShortAndQuotesNoSecret() {
    Answer<IssuedWaybill> refused =
        Replies.toOrder(
            json("{'code': 30005, 'message': 'bad s3cret\\u0000" + "😀".repeat(400) + "'}"));

    assertThat(
            ((Answer.Refused<?>) Replies.withoutSecrets(refused, Stream.of(null, "", "s3cret")))
                .message())
        .isEqualTo("bad *** " + "😀".repeat(292));
  }

  @Test
  void aParcelWithoutRecordsHasNoStateAndAHistoryWithoutAnyTimeIsUnreadable() {
    assertThat(
            resultOf(
                    Replies.toQuery(
                        json("{'status': '200', 'nu': 'SF1', 'state': '0', 'data': []}")))
                .state())
        .isEmpty();
    assertThat(Replies.toQuery(json("{'status': '200', 'nu': 'SF1', 'data': [{'time': 'noon'}]}")))
        .isInstanceOf(Answer.Unknown.class);
    assertThat(Push.read("{}")).isEmpty();
  }

  @Test
  void aRecordWithAnUnreadableTimeGetsItsNeighbours() {
    String data =
        "[{'time': 'noon', 'statusCode': '301'}, {'time': '2026-11-11 08:00', 'statusCode': '103'}]";
    Instant eight = Instant.parse("2026-11-11T00:00:00Z");

    assertThat(
            resultOf(Replies.toQuery(json("{'status': '200', 'nu': 'SF1', 'data': " + data + "}")))
                .events())
        .containsExactly(new Trace.Event(eight, "103", ""), new Trace.Event(eight, "301", ""));
  }

  private static JsonNode json(String text) {
    return Replies.parse(text.replace('\'', '"').getBytes(UTF_8));
  }
}
