package io.sifang.e2e.steering;

import static io.sifang.e2e.support.Eventually.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Limits and stock are exact when orders race through two order services. */
class TwoOrderServicesIT extends Floor {
  private static final String SECOND = "order-service-racing";

  @BeforeAll
  static void startASecond() {
    sifang.start(List.of(Service.orders().replica(SECOND)));
  }

  @AfterAll
  static void stopIt() {
    sifang.stack().program(SECOND).stop();
  }

  @Test
  void aDailyLimitIsExact() throws InterruptedException {
    int used = sifang.operator().get("/warehouses/west").json().path("sentToday").asInt();
    steer("west", "{\"dailyLimit\":" + (used + 25) + "}");

    List<JsonNode> orders = race(200, i -> Order.to(Order.CHENGDU));

    assertThat(Json.each(orders, "/shipments/0/region")).filteredOn("west"::equals).hasSize(25);
  }

  @Test
  void tenThousandOrdersForAThousandUnitsSellExactlyAThousand() throws InterruptedException {
    String sku = newSku();
    Service.REGIONS.forEach(region -> count(region, sku, 250).expect(200));
    awaitKnown(sku, 1_000);
    List<String> addresses = List.of(Order.HANGZHOU, Order.BEIJING, Order.SHENZHEN, Order.CHENGDU);

    race(10_000, i -> orderOf(sku, 1).with("/address/text", addresses.get(i % 7 % 4)));

    Api shop = sifang.shop("racing");
    patiently()
        .untilAsserted(() -> assertThat(shop.all("/orders?status=ROUTED&limit=1000")).isEmpty());
    patiently()
        .untilAsserted(
            () ->
                assertThat(skusOf(shop, "status=ACCEPTED")).filteredOn(sku::equals).hasSize(1_000));
    assertThat(skusOf(shop, "hold=OUT_OF_STOCK")).hasSize(9_000).containsOnly(sku);
    for (String region : Service.REGIONS) {
      assertThat(sifang.warehouse(region).get("/stock/" + sku).text("/reserved")).isEqualTo("250");
    }
  }

  private static List<String> skusOf(Api shop, String filter) {
    return Json.each(shop.all("/orders?limit=1000&" + filter), "/items/0/sku");
  }

  private static List<JsonNode> race(int count, IntFunction<Order> orders)
      throws InterruptedException {
    Api first = sifang.shop("racing");
    List<Api> both = List.of(first, sifang.operatorAt(SECOND).withKey(first.key()));
    Semaphore inFlight = new Semaphore(64);
    List<CompletableFuture<Reply>> replies = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      inFlight.acquire();
      replies.add(
          both.get(i % 2)
              .call("POST", "/orders", orders.apply(i))
              .whenComplete((reply, failure) -> inFlight.release()));
    }
    return replies.stream().map(reply -> reply.join().expect(201).json()).toList();
  }
}
