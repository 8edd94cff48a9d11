package io.sifang.warehouse.kuaidi100;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.sifang.warehouse.kuaidi100.Answer.Done;
import io.sifang.warehouse.kuaidi100.Answer.Refused;
import io.sifang.warehouse.kuaidi100.Answer.Unknown;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the provider's replies. A code that is not listed here leaves the outcome unknown. */
final class Replies {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_MESSAGE_LENGTH = 300;
  private static final String OK = "200";

  /** An order's id was known, and the reply has its first waybill. */
  private static final String ORDERED_BEFORE = "30011";

  private static final String SUBSCRIBED_BEFORE = "501";

  private static final Map<String, Refusal> LABEL_REFUSALS =
      Map.of(
          "30001", Refusal.BAD_REQUEST,
          "30002", Refusal.BAD_CREDENTIALS,
          "30003", Refusal.BAD_CREDENTIALS,
          "30004", Refusal.NO_BALANCE,
          "30005", Refusal.CARRIER,
          "30006", Refusal.BAD_REQUEST,
          "30009", Refusal.NOT_FOUND);

  private static final Map<String, Refusal> SUBSCRIPTION_REFUSALS =
      Map.of(
          "600", Refusal.BAD_CREDENTIALS,
          "601", Refusal.NO_BALANCE,
          "700", Refusal.BAD_REQUEST,
          "701", Refusal.CARRIER,
          "702", Refusal.BAD_REQUEST);

  private static final Map<String, Refusal> QUERY_REFUSALS =
      Map.of(
          "400", Refusal.BAD_REQUEST,
          "408", Refusal.WRONG_PHONE,
          "500", Refusal.NOT_FOUND,
          "503", Refusal.BAD_CREDENTIALS,
          "601", Refusal.NO_BALANCE);

  // One code stands for whatever a carrier says, so these two cases show only in its words.
  private static final Pattern CARRIER_TIMED_OUT = Pattern.compile("(?i)超时|timed? ?out");
  private static final Pattern CANCELLED_BEFORE =
      Pattern.compile("(单号?|^|[：:，,])\\p{ASCII}*已经?被?(取消|作废|撤销)|重复取消");

  private Replies() {}

  /** A missing node if it is no JSON. The parser's complaint would quote the text. */
  static JsonNode parse(byte[] body) {
    try {
      return JSON.readTree(body);
    } catch (IOException unreadable) {
      return MissingNode.getInstance();
    }
  }

  static Answer<IssuedWaybill> toOrder(JsonNode reply) {
    String code = reply.path("code").asText("");
    JsonNode data = reply.path("data");
    String number = textOf(data.path("kuaidinum"));
    // A number is a waybill whatever the code says: only the label may have failed.
    if (number != null) {
      return new Done<>(
          new IssuedWaybill(
              number,
              textOf(data.path("taskId")),
              textOf(data.path("kdComOrderNum")),
              firstLink(data.path("label")),
              code.equals(ORDERED_BEFORE)));
    }
    return code.equals(OK) || code.equals(ORDERED_BEFORE)
        ? new Unknown<>("no number")
        : failure(reply, code, LABEL_REFUSALS);
  }

  static Answer<Acknowledgement> toCancellation(JsonNode reply) {
    String code = reply.path("code").asText("");
    if (code.equals(OK) && reply.path("success").asBoolean(true)) {
      return new Done<>(Acknowledgement.ACCEPTED);
    }
    if (LABEL_REFUSALS.get(code) == Refusal.CARRIER
        && CANCELLED_BEFORE.matcher(messageOf(reply)).find()) {
      return new Done<>(Acknowledgement.REPEATED);
    }
    return failure(reply, code, LABEL_REFUSALS);
  }

  static Answer<String> toReprint(JsonNode reply) {
    String code = reply.path("code").asText("");
    JsonNode data = reply.path("data");
    String link = firstLink(data.isObject() ? data.path("label") : data);
    return code.equals(OK) && link != null
        ? new Done<>(link)
        : failure(reply, code, LABEL_REFUSALS);
  }

  static Answer<Acknowledgement> toSubscription(JsonNode reply) {
    String code = reply.path("returnCode").asText("");
    return switch (code) {
      case OK -> new Done<>(Acknowledgement.ACCEPTED);
      case SUBSCRIBED_BEFORE -> new Done<>(Acknowledgement.REPEATED);
      default -> failure(reply, code, SUBSCRIPTION_REFUSALS);
    };
  }

  static Answer<Trace> toQuery(JsonNode reply) {
    String code = reply.path(reply.hasNonNull("returnCode") ? "returnCode" : "status").asText("");
    if (!code.equals(OK)) {
      return failure(reply, code, QUERY_REFUSALS);
    }
    return Trace.read(reply).<Answer<Trace>>map(Done::new).orElse(new Unknown<>("unreadable"));
  }

  private static <T> Answer<T> failure(JsonNode reply, String code, Map<String, Refusal> refusals) {
    Refusal cause = refusals.get(code);
    if (cause == null) {
      return new Unknown<>(code.matches("-?[0-9]{1,6}") ? "code " + code : "unreadable");
    }
    String message = messageOf(reply);
    return cause == Refusal.CARRIER && CARRIER_TIMED_OUT.matcher(message).find()
        ? new Unknown<>("the carrier timed out")
        : new Refused<>(cause, code, message);
  }

  /** A refusal is shown at the desk, so it must not quote the account. */
  static <T> Answer<T> withoutSecrets(Answer<T> answer, Stream<@Nullable String> secrets) {
    if (!(answer instanceof Refused<T> refused)) {
      return answer;
    }
    String message = refused.message();
    for (String secret : secrets.filter(s -> s != null && !s.isBlank()).toList()) {
      message = message.replace(secret, "***");
    }
    int kept = Math.min(MAX_MESSAGE_LENGTH, message.codePointCount(0, message.length()));
    return new Refused<>(
        refused.cause(), refused.code(), message.substring(0, message.offsetByCodePoints(0, kept)));
  }

  private static String messageOf(JsonNode reply) {
    return reply.path("message").asText("").replaceAll("\\p{Cntrl}", " ").strip();
  }

  /** Further links, after a comma, are for child parcels and return slips. */
  private static @Nullable String firstLink(JsonNode links) {
    String text = textOf(links);
    return text == null ? null : text.split(",", 2)[0];
  }

  private static @Nullable String textOf(JsonNode node) {
    String text = node.asText("").strip();
    return text.isEmpty() ? null : text;
  }
}
