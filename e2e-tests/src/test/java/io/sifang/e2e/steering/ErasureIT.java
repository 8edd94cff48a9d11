package io.sifang.e2e.steering;

import static io.sifang.e2e.support.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Whatever stores a name, phone, address or typed text about an order belongs in this story. */
class ErasureIT extends Floor {
  @Test
  void nothingOfACustomerIsLeftInAnyDatabaseOrLog() throws Exception {
    Customer customer = Customer.of(sifang);
    Order first = customer.order();
    String id = accepted(first);
    handle("east", id, "reject", customer.reason()).expect(200);
    awaitShipments(id, "east:REJECTED", "south:ACCEPTED");
    change("PUT", id, "/address", Map.of("text", Order.BEIJING + customer.word()));
    awaitShipments(id, "east:REJECTED", "south:CANCELLED", "north:ACCEPTED");
    sifang.shop().post("/orders/" + id + "/hold", customer.reason());
    sifang.shop().awaitStatus(id, "ON_HOLD");
    change(
        "PATCH",
        id,
        "",
        Map.of(
            "recipient",
            Map.of("name", "改" + customer.word(), "phone", "16700000000"),
            "buyerNote",
            "改" + customer.word()));
    awaitShipments(id, "east:REJECTED", "south:CANCELLED", "north:CANCELLED", "north:ACCEPTED");
    change("POST", id, "/release", Map.of());
    sifang.shop().awaitAccepted(id);
    ship("north", id).expect(200);
    sifang.shop().awaitStatus(id, "SHIPPED");
    String back =
        Json.of(
                Map.of(
                    "reference",
                    "退" + customer.word(),
                    "items",
                    List.of(Map.of("sku", "TEA-01", "quantity", 1, "sellable", false))))
            .toString();
    // The west has never heard of the order.
    String sent = sifang.shop().order(id).text("/shipments/3/id");
    sifang.warehouse("west").post("/shipments/" + sent + "/return", back).expect(200);
    String again =
        change(
                "POST",
                id,
                "/reship",
                Map.of("reference", first.reference() + "-2", "reason", customer.word()))
            .text("/id");
    sifang.shop().awaitAccepted(again);

    assertThat(customer.traces())
        .contains(
            "order-service.orders",
            "order-service.steps",
            "order-service.shipments",
            "warehouse-east.shipments",
            "warehouse-south.shipments",
            "warehouse-north.shipments",
            "order-service.parcel_returns",
            "warehouse-west.parcel_returns");
    assertThat(
            sifang
                .operator()
                .post("/customer-data", Json.of(Map.of("phone", customer.phone())))
                .expect(200)
                .list("/otherOrderIds"))
        .hasSize(2);

    Program south = sifang.stack().program(Service.nameOfWarehouse("south"));
    south.signal(Signal.STOP);
    String erasure;
    try {
      erasure = customer.askForErasure();
      assertThat(sifang.operator().get(erasure).text("/openOrders/0")).isEqualTo(again);
      sifang.shop().post("/orders/" + again + "/cancel", customer.reason()).expect(202);
      eventually()
          .until(
              () -> sifang.operator().get(erasure),
              now ->
                  now.text("/state").equals("ERASING")
                      && now.json().path("waitingFor").toString().equals("[\"south\"]"));
    } finally {
      south.signal(Signal.CONT);
    }
    customer.awaitDone(erasure);

    assertThat(customer.traces()).isEmpty();
    for (Program program : sifang.stack().programs()) {
      String log =
          Files.exists(program.log()) ? new String(Files.readAllBytes(program.log()), UTF_8) : "";
      assertThat(log.contains(customer.word()) || log.contains(customer.phone()))
          .as("%s", program.log())
          .isFalse();
    }
    assertThat(sifang.shop().post("/orders", first).expect(200).text("/id")).isEqualTo(id);
    assertThat(sifang.shop().order(id).text("/address/text")).isEqualTo("北京市海淀区");
    assertThat(sifang.warehouse("north").shipmentsOf(id))
        .allMatch(parcel -> parcel.at("/items/0/sku").asText().equals("TEA-01"));
    sifang
        .shop()
        .post(
            "/orders/" + id + "/reship",
            Json.of(Map.of("reference", first.reference() + "-3", "reason", "Lost")))
        .expect(409);
  }

  private static Reply change(String method, String id, String action, Map<String, ?> body) {
    Reply reply = sifang.shop().call(method, "/orders/" + id + action, Json.of(body)).join();
    assertThat(reply.status()).as("%s", reply).isBetween(200, 202);
    return reply;
  }
}
