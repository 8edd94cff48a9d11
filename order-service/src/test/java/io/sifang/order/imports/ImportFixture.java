package io.sifang.order.imports;

import static io.sifang.testing.RealServers.asShop;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Sends files as the shop tea. A {@code #} in a file stands for a number that no other test has.
 */
final class ImportFixture {
  static final String HEADER = "reference,name,phone,address,sku,quantity\n";
  static final String ZHANG = "张三,13800000000,浙江省杭州市西湖区文三路90号";
  private static final AtomicInteger USED = new AtomicInteger(1000);

  private final String prefix = String.valueOf(USED.incrementAndGet());

  String own(String text) {
    return text.replace("#", prefix);
  }

  Response post(String query, byte[] file) {
    return asShop("tea")
        .contentType("application/octet-stream")
        .body(file)
        .post("/imports" + query);
  }

  Response post(String text) {
    return post("", own(text).getBytes(UTF_8));
  }

  ImportResult run(byte[] file) {
    return post("", file)
        .then()
        .log()
        .ifValidationFails()
        .statusCode(200)
        .extract()
        .as(ImportResult.class);
  }

  ImportResult run(String text) {
    return run(own(text).getBytes(UTF_8));
  }

  /** The stored order, as {@code name phone address sku*quantity…}; null if there is none. */
  String stored(String reference) {
    JsonPath found =
        asShop("tea").queryParam("reference", own(reference)).get("/orders").jsonPath();
    if (found.getList("items").isEmpty()) {
      return null;
    }
    found.setRootPath("items[0]");
    List<Map<String, Object>> items = found.getList("items");
    return String.join(
        " ",
        found.getString("recipient.name"),
        found.getString("recipient.phone"),
        String.join("/", found.<String, String>getMap("address").values()),
        String.join(" ", items.stream().map(i -> i.get("sku") + "*" + i.get("quantity")).toList()));
  }

  static ImportResult created(int orders) {
    return new ImportResult(orders, 0, 0, 0, List.of(), false);
  }
}
