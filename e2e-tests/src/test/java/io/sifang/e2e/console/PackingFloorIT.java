package io.sifang.e2e.console;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Labels;
import io.sifang.e2e.support.Order;
import io.sifang.stack.Service;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Waves, paper and the check of a box, as far as they rest on the pages' scripts. */
class PackingFloorIT extends InTheBrowser {
  private static final String TEA = "6901234567892";
  private static final String CUP_OR_MUG = "6920000000005";

  private final Api east = sifang.warehouse("east");

  private static String orderOf(List<Map<String, Object>> items) {
    return shop().place(Order.to(Order.HANGZHOU).with("/items", items));
  }

  private static Map<String, Object> line(String sku, int quantity) {
    return Map.of("sku", sku, "quantity", quantity);
  }

  private static String shipmentOf(String order) {
    return shop().awaitAccepted(order).text("/shipments/0/id");
  }

  private static void scan(String... codes) {
    browser.press(Stream.of(codes).map(code -> code + Keys.ENTER).toArray(String[]::new));
  }

  @Test
  void aDoubleClickClaimsOneWaveWhoseSecondPrintIsMarkedAndAShortPickWaitsForStock() {
    String sku = "WAVE-" + UUID.randomUUID();
    east.call("PUT", "/stock/" + sku, "{\"onHand\": 3}").join().expect(200);
    List<String> orders = Stream.generate(() -> orderOf(List.of(line(sku, 1)))).limit(3).toList();
    List<String> shipments = orders.stream().map(PackingFloorIT::shipmentOf).toList();
    browser.signIn(east, "/console/shipments");

    browser.type("#claim [name=limit]", "2");
    browser.type("#claim [name=sku]", sku);
    new Actions(browser.driver).doubleClick(browser.find("#claim button")).perform();
    browser.shows("#progress", "0 of 2 shipped");
    assertThat(east.post("/waves", Json.of(Map.of("limit", 9, "sku", sku))).list("/shipmentIds"))
        .hasSize(1);

    browser.driver.executeScript("window.print = () => document.body.dataset.printed = 'yes'");
    browser.click("#print button");
    browser.shows("[data-printed] #paper .totals", sku);
    browser.lacks("[data-reprint]:not([hidden])");
    browser.click("#reprint button");
    browser.shows("#paper .slip:last-child", "REPRINT");

    browser.click("#parcel-" + shipments.get(0) + " [href$=short-pick]");
    browser.type("[name=found]", "2" + Keys.ENTER);
    browser.shows("#changed-" + shipments.get(0), "Rejected");
    eventually()
        .untilAsserted(
            () ->
                assertThat(shop().order(orders.get(0)).text("/hold/reason"))
                    .isEqualTo("OUT_OF_STOCK"));
    east.call("PUT", "/stock/" + sku, "{\"onHand\": 3}").join().expect(200);
    eventually().until(() -> east.shipmentsOf(orders.get(0)).size() == 2);
  }

  @Test
  void aCheckGoesOnAfterAStopAndAfterAReload() throws SQLException {
    String shipment =
        shipmentOf(
            orderOf(
                List.of(
                    line("BOX-TEA", 50),
                    line("BOX-CUP²", 1),
                    line("BOX-MUG", 1),
                    line("BOX-CARD", 2))));
    giveBarcodes(
        shipment,
        Map.of(
            "BOX-TEA",
            List.of(TEA),
            "BOX-CUP²",
            List.of(CUP_OR_MUG),
            "BOX-MUG",
            List.of(CUP_OR_MUG)));
    browser.signIn(east, "/console/scan");
    browser.type("[name=carrier]", "SF" + Keys.ENTER);

    scan(shipment, TEA, TEA, "6930000000004", TEA);
    browser.shows(".stop", "This is not in the order");
    browser.shows(".not-counted", TEA);
    browser.press(Keys.ESCAPE, Keys.ESCAPE);
    browser.shows(".checklist", "2 / 50");
    browser.driver.navigate().refresh();
    browser.shows(".checklist", "2 / 50");

    scan("*50", CUP_OR_MUG);
    browser.shows("[data-step=which]", "BOX-MUG");
    scan("2", "BOX-CUP²", Labels.numberFor(shipment));
    browser.shows(".stop .missing", "BOX-CARD × 2");
    browser.press(Keys.ESCAPE);
    browser.click(".checklist button");
    browser.shows("[data-step=label]", "Every item is checked");
    scan(Labels.numberFor(shipment));
    browser.shows("[data-step=shipped]", Labels.numberFor(shipment));
  }

  /** As the catalogue would. A real one would hold the other tests' orders for unknown SKUs. */
  private static void giveBarcodes(String shipment, Map<String, List<String>> barcodes)
      throws SQLException {
    try (Connection east =
            sifang.stack().servers().databaseOf(Service.nameOfWarehouse("east")).connect();
        PreparedStatement update =
            east.prepareStatement("UPDATE shipments SET details = ?::json WHERE id = ?::uuid")) {
      update.setString(1, Json.of(Map.of("barcodes", barcodes)).toString());
      update.setString(2, shipment);
      assertThat(update.executeUpdate()).isOne();
    }
  }
}
