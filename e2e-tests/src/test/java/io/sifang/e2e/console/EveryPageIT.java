package io.sifang.e2e.console;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Order;
import io.sifang.stack.Service;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class EveryPageIT extends InTheBrowser {

  /** An English sentence, a constant, a region's key, an actor's, or a JSON pointer. */
  private static final Pattern NOT_CHINESE =
      Pattern.compile(
          "\\b(?i:the|is|are|has|of|to|in|no|not|and|or|it|must) [a-z]{2,}"
              + "|(?<![-\\w])([A-Z]{2,}_[A-Z_]{2,}|[A-Z]{4,}(ED|ING))(?![-\\w])"
              + "|(?<![-./\\w])(east|north|south|west|system)(?![-.\\w])"
              + "|(operator|shop|warehouse):\\w|\\b(items|zones)/\\d");

  private static final Pattern CHINESE = Pattern.compile("[\\p{IsHan}，。：；（）“”·]+");

  /**
   * Also what is folded away or only read aloud. Not what stands there as code, such as a SKU, nor
   * that code where a button's name repeats it.
   */
  private static final String ALL_WORDS =
      """
      const page = document.body.cloneNode(true);
      const codes = [...page.querySelectorAll('pre, code, .code, noscript')];
      codes.forEach((code) => code.remove());
      const longestFirst = codes.map((code) => code.textContent).sort((a, b) => b.length - a.length);
      const withoutCodes = (text) => longestFirst.reduce((rest, code) => rest?.replace(code, ''), text);
      const names = ['title', 'aria-label', 'placeholder', 'hx-confirm'];
      return [...page.querySelectorAll('*')]
        .flatMap((element) => [
          ...names.map((name) => withoutCodes(element.getAttribute(name))),
          ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data)])
        .filter(Boolean).map((text) => text.trim());
      """;

  @Test
  void signingInAndOutOfOneServiceLeavesAnotherOnTheSameHostAlone() {
    browser.open(shop(), "/");
    browser.type("[name=key]", "wrong" + Keys.ENTER);
    browser.shows("main [role=alert]", "This key is not known here");
    browser.signIn(shop(), "/");
    browser.signIn(sifang.warehouse("east"), "/");
    browser.click("#sign-out");
    browser.shows("h1", "Sign in");

    browser.open(shop(), "/");
    browser.shows("h1", "Orders");
    browser.open(sifang.warehouse("east"), "/");
    browser.shows("h1", "Sign in");
  }

  @Test
  void eachPageSpeaksChineseFitsAPhoneAndKeepsUsersTextAsText() {
    String markup = "<i id=markup>{t}</i>";
    Order order =
        Order.to(Order.HANGZHOU + markup)
            .with("/recipient/name", markup)
            .with("/reference", markup + "X".repeat(100))
            .with("/items/0/sku", markup);
    String id = shop().place(order);
    String shipment = shop().awaitAccepted(id).text("/shipments/0/id");
    Api east = sifang.warehouse("east");
    // What this test must not take for the console's own English, whoever leaves it behind.
    east.call("PUT", "/stock/ABANDONED", "{\"onHand\": 1}").join().expect(200);
    shop().awaitAccepted(shop().place(Order.to(Order.HANGZHOU).with("/reference", "not for us")));
    String held = shop().place(Order.to("幸福路1号"));
    browser.signIn(east, "/");
    browser.signIn(sifang.operator(), "/console/orders/" + id);
    browser.phone();
    browser.shows("#to-amend", "Amend");
    checkWidthOf("an order in English");
    browser.click("#language");
    browser.shows(".shipment", "浙江省属于华东仓的分区");
    browser.shows("h1", markup);

    Stream.of(
            "overview",
            "holds?from=" + held,
            "orders",
            "orders/" + id,
            "orders/" + id + "/amend",
            "note-holds",
            "new",
            "import",
            "shipped",
            "shipped/layout?name=jd",
            "products",
            "products/edit",
            "reports",
            "zones",
            "planner",
            "rates",
            "rates/card?region=east&carrier=ZTO",
            "rates/routing",
            "stock",
            "warehouses",
            "warehouses/east",
            "parked?orderId=" + id,
            "shops",
            "people",
            "keys",
            "audit-log?kind=ACCESS",
            "password",
            "privacy?orderId=" + id,
            "privacy/retention?days=30",
            "webhooks")
        .forEach(page -> check(sifang.operator(), page));
    String wave = east.post("/shipments/" + shipment + "/print", "").expect(200).text("/waveId");
    Stream.of(
            "shipments",
            "shipments?q=markup",
            "shipments/" + shipment,
            "shipments/" + shipment + "/short-pick",
            "waves",
            "waves/" + wave,
            "waves/" + wave + "/waybills",
            "waybills",
            "scan",
            "bulk-shipping",
            "deliveries",
            "stock/movements?sku=uncounted",
            "returns",
            "returns/" + shipment,
            "returns/" + UUID.randomUUID(),
            "stock",
            "desk")
        .forEach(page -> check(east, page));
    Api operator = sifang.operatorAt(Service.nameOfWarehouse("east"));
    browser.driver.manage().deleteCookieNamed("sifang_session_" + east.url().getPort());
    browser.signIn(operator, "/console");
    check(operator, "waybill-account");
    shop().post("/orders/" + held + "/cancel", "{}").expect(202);
  }

  @Test
  void aHoldOfEachReasonIsExplainedInChinese() {
    Api east = sifang.warehouse("east");
    String sku = "RARE-" + UUID.randomUUID();
    east.call("PUT", "/stock/" + sku, "{\"onHand\": 1}").join().expect(200);
    String two =
        "{\"address\": {\"text\": \"杭州\"}, \"items\": [{\"sku\": \"%s\", \"quantity\": 2}]}";
    eventually()
        .until(() -> shop().post("/routes/preview", two.formatted(sku)).json().hasNonNull("hold"));
    String rejected =
        shop()
            .place(Order.to(Order.HANGZHOU).with("/items/0/sku", sku).with("/items/0/quantity", 1));
    String shipment = shop().awaitAccepted(rejected).text("/shipments/0/id");
    east.post("/shipments/" + shipment + "/reject", "{\"reason\": \"破损\"}").expect(200);
    shop().awaitStatus(rejected, "ON_HOLD");
    Order twice = Order.to(Order.HANGZHOU);
    sifang.shop().place(twice);
    Map<String, String> held =
        Map.of(
            "UNKNOWN_ADDRESS",
            shop().place(Order.to("幸福路1号")),
            "AMBIGUOUS_ADDRESS",
            shop().place(Order.to("鼓楼区中山路1号")),
            "OUTSIDE_COVERAGE",
            shop().place(Order.to("香港特别行政区油尖旺区弥敦道1号")),
            "INCOMPLETE_RECIPIENT",
            shop().place(Order.to(Order.HANGZHOU).with("/recipient/phone", "123")),
            "POSSIBLE_DUPLICATE",
            shop().place(twice),
            "OUT_OF_STOCK",
            shop()
                .place(
                    Order.to(Order.HANGZHOU)
                        .with("/items/0/sku", sku)
                        .with("/items/0/quantity", 2)),
            "NOTE",
            shop().place(Order.to(Order.HANGZHOU).with("/sellerNote", "不要发货！")),
            "NO_WAREHOUSE",
            rejected);
    browser.signIn(shop(), "/");
    browser.click("#language");
    browser.shows("#sign-out", "退出");
    browser.phone();

    try {
      held.forEach(
          (reason, id) -> {
            assertThat(shop().order(id).text("/hold/reason")).isEqualTo(reason);
            check(shop(), "holds?reason=" + reason + "&from=" + id);
            check(shop(), "orders/" + id);
          });
    } finally {
      held.values().forEach(id -> shop().post("/orders/" + id + "/cancel", "{}"));
    }
    check(shop(), "orders/" + rejected);
  }

  private static void check(Api service, String page) {
    browser.open(service, "/console/" + page);
    assertThat(browser.driver.findElements(By.cssSelector("html[lang=zh-CN] #sign-out")))
        .as(() -> page + " shows: " + browser.find("body").getText())
        .hasSize(1);
    assertThat(browser.find("h1").getText()).as(page).isNotEqualTo("未能完成");
    browser.lacks("#markup");
    List<?> texts = (List<?>) browser.driver.executeScript(ALL_WORDS);
    assertThat(
            texts.stream()
                .map(String::valueOf)
                .flatMap(CHINESE::splitAsStream)
                .map(String::strip)
                .distinct())
        .isNotEmpty()
        .filteredOn(text -> NOT_CHINESE.matcher(text).find() && !isSomebodysSentence(text))
        .as("not Chinese on " + page)
        .isEmpty();
    checkWidthOf(page);
  }

  private static void checkWidthOf(String page) {
    assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
        .as("the width of " + page)
        .isEqualTo(360L);
  }

  /** Lists show what other tests have typed. Sifang stores its own sentences only as codes. */
  private static boolean isSomebodysSentence(String text) {
    return text.contains(" ")
        && Stream.of(Service.ORDERS, Service.nameOfWarehouse("east"))
            .anyMatch(service -> !sifang.tablesWith(text, service).isEmpty());
  }
}
