package io.sifang.order.routing.rates.web;

import static io.sifang.testing.RealServers.asOperator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.order.Clerk;
import io.sifang.order.routing.freight.Objective;
import io.sifang.order.routing.freight.Pricing;
import io.sifang.order.routing.freight.RateTable;
import io.sifang.order.routing.freight.ShippingTerms;
import io.sifang.order.routing.freight.Weights;
import io.sifang.order.routing.rates.RateBook;
import io.sifang.order.routing.rates.RateSet;
import io.sifang.order.warehouses.TestWarehouses;
import io.sifang.order.warehouses.lock.RoutingLock;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class RatesTest extends WithRates {
  private static final Region EAST = new Region("east");
  private static final String SHEET = "省份,首重1kg,续重/kg\n浙江,5.5,1\n其他,8,4\n";

  @Inject RoutingLock routingLock;
  @Inject RateBook book;
  @Inject TestWarehouses warehouses;

  private Pricing livePricing() {
    return routingLock.peek(Set.of()).router().pricing();
  }

  private List<String> routingSees() {
    return livePricing().rates().between(EAST, "330106").stream()
        .map(rate -> rate.carrier() + " " + rate.fenFor(1500))
        .toList();
  }

  @Test
  void ratesComeBackAsTheyWerePutAndRoutingHasThemAtOnceUnderOneSpelling() {
    Map<String, Object> banded =
        Map.of(
            "region",
            "east",
            "carrier",
            "Bike",
            "to",
            "330100",
            "bands",
            List.of(Map.of("upToGrams", 2000, "fen", 300)),
            "days",
            0);
    List<Map<String, Object>> items =
        List.of(rate("east", "ZTO", "CN", 800), rate("east", "中通", "33", 550), banded);
    put(items.toArray(Map[]::new)).then().statusCode(200).body("changedBy", is("operator:ops"));

    assertThat(rates().getList("items")).isEqualTo(items);
    assertThat(routingSees()).containsExactly("Bike 300", "ZTO 650");
    assertThat(livePricing()).isSameAs(livePricing());

    asOperator()
        .body(asOperator().get("/rates").asString().replace("550", "450"))
        .put("/rates")
        .then()
        .statusCode(200);
    assertThat(routingSees()).containsExactly("Bike 300", "ZTO 550");
  }

  @Test
  void aRepeatAddsNoVersionAndAnETagServesOnce() {
    Response first = put(rate("east", "SF", "33", 1200));
    int version = first.path("version");
    put(rate("east", "SF", "33", 1200)).then().body("version", is(version));

    Supplier<Response> clear =
        () ->
            asOperator()
                .header("If-Match", first.header("ETag"))
                .body("{\"items\": []}")
                .put("/rates");
    clear.get().then().statusCode(200).header("ETag", "\"" + (version + 1) + "\"");
    clear.get().then().statusCode(412);

    asOperator().get("/rates?version=" + version).then().body("items[0].firstFen", is(1200));
    asOperator().get("/rates?version=" + (version + 2)).then().statusCode(404);
    asOperator()
        .get("/rates/history?limit=1")
        .then()
        .body(
            "items[0].changes",
            is(
                List.of(
                    Map.of(
                        "card",
                        Map.of("region", "east", "carrier", "SF"),
                        "before",
                        1,
                        "after",
                        0))))
        .body("next", is(String.valueOf(version + 1)));
  }

  @ParameterizedTest
  @CsvSource({
    "region, mars, /region",
    "carrier, ' - ', /carrier",
    "to, 99, /to",
    "to, 330, /to",
    "to, 330000, ''",
    "firstFen, 0, /firstFen",
    "firstFen, -1, /firstFen",
    "firstFen, 99999999999, /firstFen",
    "stepGrams, 0, /stepGrams",
    "stepFen, , /stepFen",
    "days, , /days"
  })
  void aWrongRateIsPointedToAndNothingIsSaved(
      String field, @Nullable String value, String pointer) {
    Map<String, Object> wrong = rate("east", "顺丰", field.equals("to") ? "" : "32", 900);
    wrong.put(
        field,
        !field.equals("to") && NumberUtils.isParsable(value)
            ? (Object) Long.valueOf(value)
            : value);

    put(rate("east", "SF", "33", 1200), wrong)
        .then()
        .statusCode(422)
        .body("errors[0].pointer", is("/items/1" + pointer));
    assertThat(rates().getList("items")).isEmpty();
  }

  @Test
  void ratesMayTakeOverAMegabyteButNotOverEight() {
    String padded = "{\"items\": []}" + " ".repeat(2 << 20);

    asOperator().body(padded.getBytes(UTF_8)).put("/rates").then().statusCode(200);
    asOperator()
        .body((padded + " ".repeat(6 << 20)).getBytes(UTF_8))
        .put("/rates")
        .then()
        .statusCode(413);
  }

  @Test
  void aWarehouseHasNoMoreCarriersThanRoutingCanTellApart() {
    Map<?, ?>[] all = new Map<?, ?>[RateTable.MAX_CARRIERS];
    Arrays.setAll(all, i -> rate("east", "C" + i, "CN", 500));

    put(all).then().statusCode(200);
    load("carrier=SF&days=1", SHEET.getBytes(UTF_8))
        .statusCode(422)
        .body("detail", containsString("more than 64 carriers"));
  }

  @Test
  void aShopSeesNoRates() {
    RealServers.asShop("tea").get("/rates").then().statusCode(403);
    RealServers.asShop("tea")
        .body("{\"objective\": \"COST\"}")
        .put("/routing")
        .then()
        .statusCode(403);
  }

  @Test
  void aRetiredWarehouseTakesItsCardsAlong() {
    String added = warehouses.add("Rated");
    try {
      put(rate(added, "SF", "CN", 900), rate("east", "SF", "CN", 900)).then().statusCode(200);
    } finally {
      warehouses.retireAll();
    }

    assertThat(rates().getList("items.region")).containsExactly("east");
    put(rate(added, "SF", "CN", 900)).then().statusCode(422);
  }

  @Test
  void settingTheObjectiveAloneKeepsTheRules() {
    List<Map<String, Object>> rules = List.of(Map.of("sku", "VASE", "carriers", List.of("顺丰")));
    asOperator()
        .body(Map.of("objective", "ZONES", "carrierRules", rules))
        .put("/routing")
        .then()
        .statusCode(200);
    asOperator().body(Map.of("objective", "COST")).put("/routing").then().statusCode(200);

    asOperator()
        .get("/routing")
        .then()
        .body("objective", is("COST"))
        .body("carrierRules", is(rules));
    Pricing pricing = livePricing();
    assertThat(pricing.objective()).isEqualTo(Objective.COST);
    assertThat(
            pricing
                .rules()
                .allowedFor(
                    List.of(new Item("vase", 1)),
                    new ShippingTerms("tea", false, null, Instant.EPOCH, Weights.UNKNOWN)))
        .contains(List.of("SF"));
    asOperator()
        .header("If-Match", "\"0\"")
        .body(Map.of("objective", "ZONES"))
        .put("/routing")
        .then()
        .statusCode(412);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"carriers": ["SF"]} | sku
          {"shop": "nobody-at-all", "carriers": ["SF"]} | shop
          {"urgent": true, "carriers": ["JD"]} | urgent
          {"sku": "A", "carriers": []} | carriers
          {"sku": "A", "carriers": [null]} | carriers
          """)
  void aWrongRuleIsPointedTo(String rule, String field) {
    asOperator()
        .body(
            "{\"objective\": \"COST\", \"carrierRules\": [{\"urgent\": true, \"carriers\": [\"SF\"]}, "
                + rule
                + "]}")
        .put("/routing")
        .then()
        .statusCode(422)
        .body("errors[0].pointer", is("/carrierRules/1/" + field));
  }

  @Test
  void aRuleForAnAliasIsRefusedAndOneForAnUnknownSkuIsPointedOut() {
    Function<String, Response> ruleFor =
        sku ->
            asOperator()
                .body(
                    Map.of(
                        "objective",
                        "ZONES",
                        "carrierRules",
                        List.of(Map.of("sku", sku, "carriers", List.of("SF")))))
                .put("/routing");
    asOperator()
        .body(Map.of("title", "Vase", "aliases", List.of("TB-VASE")))
        .put("/products/RATED-VASE");
    try {
      ruleFor.apply("tb-vase").then().statusCode(422).body("detail", containsString("RATED-VASE"));
      ruleFor.apply("RATED-VAS").then().statusCode(200);
      put(rate("east", "SF", "CN", 900));

      Clerk clerk = new Clerk("operator:ops");
      assertThat(clerk.page("/console/rates/routing")).contains("has no product RATED-VAS.");
      assertThat(clerk.page("/console/rates")).containsPattern("Products without a weight: [1-9]");
    } finally {
      asOperator().delete("/products/RATED-VASE").then().statusCode(204);
    }
  }

  private static ValidatableResponse load(String query, byte[] sheet) {
    return asOperator()
        .contentType("application/octet-stream")
        .body(sheet)
        .put("/rates/sheet?region=east&" + query)
        .then();
  }

  @Test
  void aSheetIsPreviewedAndThenReplacesOnlyItsOwnCard() {
    put(
        rate("east", "中通", "44", 900),
        rate("east", "SF", "33", 1200),
        rate("west", "ZTO", "33", 700));
    byte[] sheet = SHEET.getBytes(UTF_8);

    load("carrier=zto", sheet)
        .statusCode(422)
        .body("detail", containsString("transit days are missing"));
    load("days=3", sheet).statusCode(422).body("errors[0].pointer", is("/carrier"));
    load("carrier=zto&days=3&dryRun=true", sheet)
        .statusCode(200)
        .body("replaced", is(1))
        .body("items.to", is(List.of("33", "CN")));
    assertThat(routingSees()).containsExactly("SF 1300");

    load("carrier=zto&days=3", sheet).statusCode(200);
    assertThat(routingSees()).containsExactly("SF 1300", "ZTO 650");
    assertThat(rates().getList("items.firstFen")).containsExactly(550, 800, 1200, 700);
  }

  @Test
  void aDownloadLoadsAsTheSameCard() {
    String mixed =
        "省份,500g,1kg,首重1kg,续重/500g,时效\n江浙沪、深圳、北京朝阳,3,/,5,0,1\n西藏,/,/,15,12.5,8\n其他,4,4.5,/,/,3\n";
    load("carrier=STO", mixed.getBytes(UTF_8)).statusCode(200);
    RateSet before = book.current();

    byte[] download = asOperator().get("/rates/sheet?region=east&carrier=STO").asByteArray();
    load("carrier=STO", download).statusCode(200).body("notices", is(List.of()));

    assertThat(book.current()).isEqualTo(before);
    asOperator().get("/rates/sheet?region=west&carrier=STO").then().statusCode(404);
  }
}
