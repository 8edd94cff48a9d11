package io.sifang.e2e.steering;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.Service;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WarehousesIT extends Floor {
  @Test
  void aPausedWarehouseGetsNothingNewAndCanBeDrained() {
    String before = accepted(Order.to(Order.SHENZHEN));
    sifang.operator().call("POST", "/warehouses/south/drain", "").join().expectProblem(409);
    assertThat(steer("south", "{\"paused\":true}").json().path("backlog").asInt()).isPositive();

    Reply after = sifang.shop().post("/orders", Order.to(Order.SHENZHEN));
    assertThat(after.text("/shipments/0/reason"))
        .endsWith("south is paused; east is the next nearest");
    sifang
        .operator()
        .post("/orders/" + after.text("/id") + "/move", "{\"region\":\"south\"}")
        .expectProblem(409);

    Reply drained =
        sifang.operator().call("POST", "/warehouses/south/drain", "").join().expect(202);
    assertThat(drained.json().path("recalled").asInt()).isPositive();
    awaitShipments(before, "south:CANCELLED", "east:ACCEPTED");
    eventually()
        .untilAsserted(
            () ->
                assertThat(sifang.operator().get("/warehouses/south").text("/backlog"))
                    .isEqualTo("0"));
  }

  @Test
  void ordersWithoutAWarehouseGoOldestFirstWhenOneOpens() {
    Service.REGIONS.forEach(region -> steer(region, "{\"paused\":true}"));
    List<String> ids =
        Stream.generate(() -> sifang.shop().place(Order.to(Order.CHENGDU))).limit(4).toList();
    assertThat(sifang.shop().order(ids.get(0)).text("/hold/reason")).isEqualTo("NO_WAREHOUSE");

    int used = sifang.operator().get("/warehouses/north").json().path("sentToday").asInt();
    steer("north", "{\"paused\":false,\"dailyLimit\":" + (used + 2) + "}");
    String newcomer = sifang.shop().place(Order.to(Order.BEIJING));
    awaitShipments(ids.get(0), "north:ACCEPTED");
    awaitShipments(ids.get(1), "north:ACCEPTED");
    assertThat(List.of(ids.get(2), ids.get(3), newcomer))
        .map(id -> sifang.shop().order(id).text("/status"))
        .containsOnly("ON_HOLD");

    cancel(ids.get(0));
    awaitShipments(ids.get(2), "north:ACCEPTED");

    openEveryWarehouse();
    sifang.shop().awaitAccepted(newcomer);
  }

  @Test
  void steeringIsTheOperatorsAloneAndBadValuesAreNamed() {
    sifang.shop().get("/warehouses").expectProblem(403);
    sifang.operator().call("PATCH", "/warehouses/mars", "{}").join().expectProblem(404);
    for (String limit : List.of("-1", "1.5", "\"9\"")) {
      sifang
          .operator()
          .call("PATCH", "/warehouses/east", "{\"dailyLimit\":" + limit + "}")
          .join()
          .expectInvalid("/dailyLimit");
    }
    steer("east", "{\"dailyLimit\":7}");
    assertThat(steer("east", "{\"paused\":true}").text("/dailyLimit")).isEqualTo("7");

    String move = "/orders/" + accepted(Order.to(Order.BEIJING)) + "/move";
    sifang.shop().post(move, "{\"region\":\"west\"}").expectProblem(403);
    for (String region : List.of("\"mars\"", "\"West!\"", "7", "null")) {
      sifang.operator().post(move, "{\"region\":" + region + "}").expectInvalid("/region");
    }
  }
}
