package io.sifang.order.orders.web;

import static io.sifang.model.ShipmentStatus.ACCEPTED;
import static io.sifang.model.ShipmentStatus.CANCELLED;
import static io.sifang.model.ShipmentStatus.SHIPPED;
import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.order.ApiOrder.unique;
import static io.sifang.order.routing.Fixtures.CHENGDU;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.order.routing.Fixtures.SOUTH;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.sifang.model.Item;
import io.sifang.model.StockLevel;
import io.sifang.order.Clerk;
import io.sifang.order.messaging.WarehouseReports;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class OrderPagesTest {
  private static final String QUEUE = "/console/holds?reason=";

  @Inject WarehouseReports warehouses;

  private Clerk clerk;

  @BeforeEach
  void signIn() {
    clerk = new Clerk("shop:tea");
  }

  @Test
  void anOperatorMustSayWhichShopANewOrderIsFor() {
    assertThat(new Clerk("operator:ops").page("/console/new"))
        .containsPattern("<input name=\"shop\" value=\"\"[^>]* required");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      POST   | cancel    | {}                  | 202
      POST   | move      | {"region": "west"}  | 202
      PUT    | address   | {"text": "老地方"}   | 202
      POST   | release   | {}                  | 409
      DELETE | attention | {}                  | 200
      """)
  void everyChangeHeedsIfMatch(String method, String action, String body, int whenCurrent) {
    JsonPath order = anOrder().place();
    String path = pathOf(order) + "/" + action;

    asOperator()
        .header("If-Match", "\"1\"")
        .body(body)
        .request(method, path)
        .then()
        .statusCode(412);
    assertThat(read(order).getInt("version")).isEqualTo(2);
    asOperator()
        .header("If-Match", "\"2\"")
        .body(body)
        .request(method, path)
        .then()
        .statusCode(whenCurrent);
  }

  @Test
  void theSecondClerkOnAHoldIsToldWhatTheFirstDidAndChangesNothing() {
    JsonPath order = anOrder().to("鼓楼区中山路12号").place();
    String shown = clerk.page("/console/holds?from=" + order.getString("id"));
    List<String> versions = Clerk.hiddenValuesOf("version", shown);
    assertThat(versions).hasSize(shown.split("<form[^>]*/console/orders/", -1).length - 1);
    correct(order, HANGZHOU);
    warehouses.step(order, EAST, ACCEPTED);

    Response late =
        clerk.post(
            page(order) + "/address",
            Map.of(
                "address",
                Clerk.hiddenValuesOf("address", shown).get(0),
                "version",
                versions.get(0),
                "next",
                QUEUE));

    assertThat(late.statusCode()).isEqualTo(412);
    assertThat(late.asString())
        .contains("already resolved", "tea", "to " + HANGZHOU)
        .doesNotContain("save-mine");
    assertThat(read(order).getString("address.text")).isEqualTo(HANGZHOU);
    assertThat(read(order).getString("change")).isNull();
  }

  @Test
  void anAcceptanceIsNoConflictButAParcelThatLeftIs() {
    JsonPath accepted = anOrder().place();
    JsonPath shipped = anOrder().place();
    warehouses.step(accepted, EAST, ACCEPTED);
    warehouses.step(shipped, EAST, SHIPPED);

    clerk.submit(page(accepted) + "/cancel", Map.of("version", 2));

    assertThat(read(accepted).getString("status")).isEqualTo("CANCELLING");
    assertThat(clerk.post(page(shipped) + "/cancel", Map.of("version", 2)).statusCode())
        .isEqualTo(412);
  }

  @Test
  void aCancelThatLostToTheScanHasABanner() {
    JsonPath order = anOrder().place();
    clerk.submit(page(order) + "/cancel", Map.of());
    assertThat(clerk.page(page(order))).doesNotContain("failed-change");

    warehouses.step(order, EAST, SHIPPED);

    assertThat(textOf("failed-change", "</p>", order))
        .contains("The cancel came too late", "already shipped");
  }

  @Test
  void aPartlyCancelledOrderShowsWhichLinesShipped() {
    String tea = unique("TEA");
    warehouses.count("east", tea, 1);
    warehouses.count("south", tea, 2);
    JsonPath order = anOrder().of(new Item(tea, 2), new Item(tea, 1)).place();
    warehouses.step(order, EAST, SHIPPED);
    clerk.submit(page(order) + "/cancel", Map.of());
    warehouses.step(order, SOUTH, CANCELLED);

    assertThat(textOf("lines", "</ul>", order))
        .isEqualTo(tea + " × 2 Cancelled " + tea + " × 1 Shipped East");
    assertThat(clerk.page("/console/orders?q=" + order.getString("reference")))
        .contains("Partly cancelled");
  }

  @Test
  void theTimelineHasEachOldAndNewAddressAndTheHistoryHasNone() {
    JsonPath order = anOrder().to("老地方").place();
    for (String address : List.of("新地方", "别的地方", CHENGDU)) {
      correct(order, address);
    }

    assertThat(textOf("timeline", "</ol>", order))
        .containsSubsequence(
            "Before 老地方 After 新地方", "Before 新地方 After 别的地方", "Before 别的地方 After " + CHENGDU);
    assertThat(asOperator().get(pathOf(order) + "/history").asString())
        .contains("CORRECTED")
        .doesNotContain("地方", "春熙路");
  }

  @Test
  void thePreviewOfANewOrderHeedsItsItemsAndItsPhone() {
    String tea = unique("TEA");
    warehouses.count("south", tea, 2);

    assertThat(preview(Map.of("address", HANGZHOU, "line", List.of("2 " + tea, "NaN "))))
        .contains("→ South");
    assertThat(preview(Map.of("address", HANGZHOU, "line", "3 " + tea))).contains("Out of stock");
    assertThat(preview(Map.of("address", HANGZHOU, "phone", "138")))
        .contains("Incomplete recipient");
  }

  @Test
  void thePreviewOfACorrectionCountsTheOrdersOwnStockAsFree() {
    String tea = unique("TEA");
    warehouses.count("east", tea, 2);
    JsonPath order = anOrder().of(new Item(tea, 2)).place();
    warehouses.step(order, EAST, ACCEPTED, new StockLevel(tea, 2, 2));

    assertThat(clerk.submit(page(order) + "/preview", Map.of("address", CHENGDU)))
        .contains("→ East");
  }

  private String preview(Map<String, ?> form) {
    return clerk.submit("/console/preview", form);
  }

  private static void correct(JsonPath order, String address) {
    asShop("tea")
        .body(Map.of("text", address))
        .put(pathOf(order) + "/address")
        .then()
        .statusCode(200);
  }

  private static String page(JsonPath order) {
    return "/console" + pathOf(order);
  }

  /** The words of the order's page, from the element with this id to the next such end tag. */
  private String textOf(String id, String endTag, JsonPath order) {
    String html = clerk.page(page(order));
    assertThat(html).contains("id=\"" + id + "\"");
    int start = html.indexOf('>', html.indexOf("id=\"" + id + "\"")) + 1;
    return html.substring(start, html.indexOf(endTag, start))
        .replaceAll("(<[^>]*>|\\s)+", " ")
        .strip();
  }
}
