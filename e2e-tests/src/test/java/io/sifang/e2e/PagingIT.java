package io.sifang.e2e;

import static io.sifang.e2e.support.Order.BEIJING;
import static io.sifang.e2e.support.Order.CHENGDU;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagingIT extends OnTheSharedStack {
  private static Api shop;
  private static List<String> north;
  private static List<String> west;

  @BeforeAll
  static void placeOrders() {
    shop = sifang.shop("paging");
    north = Stream.generate(() -> shop.place(Order.to(BEIJING))).limit(7).toList();
    west = Stream.generate(() -> shop.place(Order.to(CHENGDU))).limit(5).toList();
    Stream.concat(north.stream(), west.stream()).forEach(shop::awaitAccepted);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 6, 12, 1000})
  void pagesOfAnySizeGiveEachOrderOnce(int limit) {
    assertThat(shop.get("/orders?limit=" + limit).list("/items")).hasSize(Math.min(limit, 12));
    assertThat(Json.each(shop.all("/orders?limit=" + limit), "/id"))
        .hasSize(12)
        .containsAll(north)
        .containsAll(west);
  }

  @Test
  void theLastPageHasANullCursor() {
    assertThat(shop.get("/orders?limit=12").json().required("next").isNull()).isTrue();
  }

  @Test
  void aFilterHoldsFromPageToPage() {
    assertThat(Json.each(shop.all("/orders?region=west&status=ACCEPTED&limit=2"), "/id"))
        .containsExactlyInAnyOrderElementsOf(west);
    assertThat(shop.all("/orders?status=ON_HOLD")).isEmpty();
  }

  @Test
  void aListHoldsWholeOrders() {
    JsonNode listed = shop.get("/orders?limit=1").list("/items").get(0);

    assertThat(listed).isEqualTo(shop.order(listed.path("id").asText()).json());
  }

  @Test
  void aWarehousesPagesGiveEachShipmentOnce() {
    List<JsonNode> shipments = sifang.warehouse("north").all("/shipments?status=ACCEPTED&limit=3");

    assertThat(Json.each(shipments, "/orderId")).doesNotHaveDuplicates().containsAll(north);
  }
}
