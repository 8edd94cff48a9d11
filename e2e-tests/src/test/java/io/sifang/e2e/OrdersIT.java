package io.sifang.e2e;

import static io.sifang.e2e.support.Order.BEIJING;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrdersIT extends OnTheSharedStack {

  @Test
  void anOrderGoesToItsWarehouseAndComesBackAccepted() {
    Order order = Order.to(HANGZHOU);

    Reply placed = sifang.shop().post("/orders", order).expect(201);
    String id = placed.text("/id");
    assertThat(placed.header("Location")).endsWith("/orders/" + id);
    assertThat(placed.text("/status")).isEqualTo("ROUTED");
    assertThat(placed.text("/place/divisionCode")).isEqualTo("330106");
    assertThat(placed.text("/shipments/0/status")).isEqualTo("PENDING");
    assertThat(placed.text("/shipments/0/reason")).contains("浙江省", "east");

    assertThat(sifang.shop().awaitAccepted(id).text("/shipments/0/status")).isEqualTo("ACCEPTED");
    Reply shipment =
        sifang.warehouse("east").get("/shipments/" + placed.text("/shipments/0/id")).expect(200);
    assertThat(shipment.text("/orderId")).isEqualTo(id);
    assertCarries(shipment.json(), order);
    assertThat(sifang.shop().get("/orders/" + id + "/history").expect(200).list("/items"))
        .hasSizeGreaterThan(1);
  }

  @Test
  void rareCharactersAndEmojiArriveUnchanged() {
    Order order =
        Order.to(" 浙江省杭州市西湖区𠮷祥里９号 🏠\n<b>'\"\\%_ ")
            .with("/reference", "订单/𪚥&?🧧+" + UUID.randomUUID())
            .with("/recipient/name", "刘䶮𬱖·买买提 👨‍👩‍👧 e\u0301")
            .with("/items/0/sku", "茶🍵'); DROP TABLE orders;--");

    String id = sifang.shop().place(order);

    assertCarries(sifang.shop().awaitAccepted(id).json(), order);
    assertCarries(sifang.warehouse("east").shipmentsOf(id).get(0), order);
    assertThat(idsUnder(order.reference())).containsExactly(id);
  }

  @Test
  void anOrderAtEveryLimitArrivesWhole() {
    List<Map<String, Object>> lines =
        IntStream.range(0, 500)
            .mapToObj(
                i ->
                    Map.<String, Object>of(
                        "sku", "🍵".repeat(125) + "%03d".formatted(i), "quantity", 1_000_000))
            .toList();
    Order order =
        Order.to(HANGZHOU + "𠮷".repeat(500 - HANGZHOU.length()))
            .with("/reference", "R".repeat(128))
            .with("/recipient/name", "𠮷".repeat(128))
            .with("/items", lines);

    String id = sifang.shop().place(order);

    sifang.shop().awaitAccepted(id);
    assertCarries(sifang.warehouse("east").shipmentsOf(id).get(0), order);
  }

  @Test
  void racingCopiesOfOneOrderMakeOne() {
    Order order = Order.to(BEIJING);

    List<CompletableFuture<Reply>> race =
        Stream.generate(
                () -> sifang.shop().post("/orders", BodyPublishers.ofString(order.toString())))
            .limit(32)
            .toList();
    List<Reply> replies = race.stream().map(CompletableFuture::join).toList();

    String id = replies.get(0).text("/id");
    assertThat(replies).extracting(Reply::status).containsOnly(200, 201).containsOnlyOnce(201);
    assertThat(replies).extracting(reply -> reply.text("/id")).containsOnly(id);
    sifang.shop().awaitAccepted(id);
    assertThat(idsUnder(order.reference())).containsExactly(id);
    assertThat(Json.each(sifang.warehouse("north").all("/shipments"), "/reference"))
        .containsOnlyOnce(order.reference());
  }

  @Test
  void otherContentUnderAUsedReferenceIsRefused() {
    Order order = Order.to(HANGZHOU);
    String id = sifang.shop().place(order);

    sifang.shop().post("/orders", order.with("/items/0/quantity", 3)).expectProblem(409);

    assertCarries(sifang.shop().order(id).json(), order);
  }

  private static List<String> idsUnder(String reference) {
    String path = "/orders?reference=" + URLEncoder.encode(reference, UTF_8);
    return Json.each(sifang.shop().all(path), "/id");
  }

  private static void assertCarries(JsonNode resource, Order order) {
    for (String pointer : List.of("/reference", "/recipient", "/address/text", "/items")) {
      assertThat(resource.at(pointer)).as(pointer).isEqualTo(order.json().at(pointer));
    }
  }
}
