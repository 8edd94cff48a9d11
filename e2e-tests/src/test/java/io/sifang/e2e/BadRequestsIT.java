package io.sifang.e2e;

import static io.sifang.e2e.support.Order.HANGZHOU;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadRequestsIT extends OnTheSharedStack {
  private static final Order GOOD = Order.to(HANGZHOU);
  private static final String TWO_MEGABYTES = GOOD + " ".repeat(2 << 20);

  private final Api shop = sifang.shop("careless");

  @AfterEach
  void nothingWasStored() {
    assertThat(shop.all("/orders")).isEmpty();
  }

  static Stream<Arguments> wrongFields() {
    Map<String, Object> line = Map.of("sku", "TEA-01", "quantity", 1);
    return Stream.of(
        argumentSet("misspelt", "/adress", Map.of("text", HANGZHOU)),
        argumentSet("misspelt inside", "/items/0/quantty", 1),
        argumentSet("null reference", "/reference", null),
        argumentSet("null recipient", "/recipient", null),
        argumentSet("null address", "/address", null),
        argumentSet("null items", "/items", null),
        argumentSet("null quantity", "/items/0/quantity", null),
        argumentSet("blank reference", "/reference", " "),
        argumentSet("empty address", "/address", Map.of()),
        argumentSet("address as a string", "/address", HANGZHOU),
        argumentSet("no items", "/items", List.of()),
        argumentSet("501 lines", "/items", Collections.nCopies(501, line)),
        argumentSet("quantity 0", "/items/0/quantity", 0),
        argumentSet("quantity -1", "/items/0/quantity", -1),
        argumentSet("quantity 1.5", "/items/0/quantity", 1.5),
        argumentSet("quantity in words", "/items/0/quantity", "two"),
        argumentSet("quantity past the limit", "/items/0/quantity", 1_000_001),
        argumentSet("quantity past an int", "/items/0/quantity", (1L << 32) + 1),
        argumentSet("NUL in the reference", "/reference", "A\0B"),
        argumentSet("NUL in the name", "/recipient/name", "张\0三"),
        argumentSet("NUL in the phone", "/recipient/phone", "138\0"),
        argumentSet("NUL in the address", "/address/text", HANGZHOU + "\0"),
        argumentSet("NUL in the street", "/address/street", "文三路\0"),
        argumentSet("NUL in the SKU", "/items/0/sku", "TEA\0"),
        argumentSet("long reference", "/reference", "R".repeat(129)),
        argumentSet("long name", "/recipient/name", "张".repeat(129)),
        argumentSet("long SKU", "/items/0/sku", "S".repeat(129)),
        argumentSet("long address", "/address/text", "路".repeat(501)));
  }

  @ParameterizedTest(name = "{argumentSetName}")
  @MethodSource("wrongFields")
  void aWrongFieldIsNamed(String pointer, Object value) {
    shop.post("/orders", GOOD.with(pointer, value)).expectInvalid(pointer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"reference", "recipient", "address", "items"})
  void aMissingFieldIsNamed(String field) {
    shop.post("/orders", GOOD.without(field)).expectInvalid("/" + field);
  }

  @Test
  void aNullLineIsNamed() {
    shop.post("/orders", GOOD.with("/items", Collections.singletonList(null)))
        .expectInvalid("/items/0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/orders", "/routes/preview"})
  void whatIsNotJsonIsABadRequest(String path) {
    String whole = GOOD.toString();
    for (String body : List.of(whole.substring(0, whole.length() / 2), whole + "}", "", "hello")) {
      shop.post(path, body).expectProblem(400);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "[]", "7", "\"order\""})
  void jsonThatIsNoObjectIsRefused(String body) {
    shop.post("/orders", body).expectInvalid("");
    shop.post("/routes/preview", body).expectInvalid("");
  }

  @Test
  void aBodyInGbkIsRefusedRatherThanGarbled() {
    byte[] gbk = GOOD.toString().getBytes(Charset.forName("GBK"));

    Reply reply = shop.post("/orders", BodyPublishers.ofByteArray(gbk)).join();

    assertThat(reply.expectProblem(400).text("/detail")).contains("UTF-8");
  }

  @Test
  void twoMegabytesAreTooLarge() {
    assertThat(shop.post("/orders", TWO_MEGABYTES).expectProblem(413).text("/detail"))
        .contains("1 MB");
  }

  @Test
  void twoMegabytesOfUnstatedLengthAreTooLarge() {
    byte[] body = TWO_MEGABYTES.getBytes(UTF_8);

    shop.post("/orders", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
        .join()
        .expectProblem(413);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"42", "1-1-1-1-1", "%00", "%E5%BC%A0", "0199aaaa-0000-7000-8000-000000000000"})
  void aBadOrUnknownIdIsNotFound(String id) {
    shop.get("/orders/" + id).expectProblem(404);
    shop.get("/orders/" + id + "/history").expectProblem(404);
    sifang.warehouse("east").get("/shipments/" + id).expectProblem(404);
  }

  @ParameterizedTest
  @CsvSource({
    "cursor, nonsense",
    "cursor, %00",
    "limit, 0",
    "limit, 1001",
    "limit, many",
    "status, LOST",
    "staus, ACCEPTED"
  })
  void aBadListParameterIsNamed(String name, String value) {
    String query = "?" + name + "=" + value;

    shop.get("/orders" + query).expectInvalid("/" + name);
    sifang.warehouse("east").get("/shipments" + query).expectInvalid("/" + name);
    sifang.operator().get("/parked" + query).expectInvalid("/" + name);
  }

  @Test
  void aBadFilterIsNamed() {
    shop.get("/orders?reference=%00").expectInvalid("/reference");
    shop.get("/orders?region=%23").expectInvalid("/region");
    sifang.warehouse("east").get("/shipments?orderId=42").expectInvalid("/orderId");
  }
}
