package io.sifang.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Order;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EveryPageIT extends InTheBrowser {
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
    browser.signIn(east, "/");
    browser.signIn(sifang.operator(), "/console/orders/" + id);
    browser.click("#language");
    browser.shows(".shipment", "浙江省属于华东仓的分区");
    browser.shows("h1", markup);
    browser.driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));

    Stream.of(
            "overview",
            "holds",
            "orders",
            "orders/" + id,
            "new",
            "import",
            "zones",
            "parked",
            "webhooks")
        .forEach(page -> check(sifang.operator(), page));
    Stream.of("shipments", "shipments/" + shipment, "slips", "scan", "stock")
        .forEach(page -> check(east, page));
  }

  private static void check(Api service, String page) {
    browser.open(service, "/console/" + page);
    browser.shows("html[lang=zh-CN] #sign-out", "退出");
    assertThat(browser.find("h1").getText()).as(page).isNotEqualTo("未能完成");
    browser.lacks("#markup");
    assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
        .as("the width of " + page)
        .isEqualTo(360L);
  }
}
