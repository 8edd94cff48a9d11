package io.sifang.e2e;

import static io.sifang.e2e.support.Eventually.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.stack.programs.Program;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is within the stated limits fits the services' small heaps. */
class LargeInputIT extends OnTheSharedStack {
  @Test
  void aMegabyteOfEmptyLinesIsRefusedByName() {
    String order = Order.to(Order.HANGZHOU).with("/items", List.of()).toString();

    sifang
        .shop()
        .post("/orders", order.replace("[]", "[" + "{},".repeat(300_000) + "{}]"))
        .expectInvalid("/items");
  }

  @Test
  void aWarehouseWorksOffABacklogOfTheLargestOrders() {
    List<Map<String, ?>> lines =
        IntStream.range(100, 600)
            .<Map<String, ?>>mapToObj(i -> Map.of("sku", i + "𠮷".repeat(125), "quantity", 1))
            .toList();
    Api shop = sifang.shop("bulky");
    Program north = sifang.stack().program("warehouse-north");
    north.stop();
    List<String> ids;
    try {
      ids =
          Stream.generate(() -> shop.place(Order.to(Order.BEIJING).with("/items", lines)))
              .limit(260)
              .toList();
    } finally {
      north.start().awaitReady();
    }

    String last = ids.get(ids.size() - 1);
    patiently().until(() -> shop.order(last).text("/status").equals("ACCEPTED"));
    assertThat(north.hasDied()).isFalse();
    assertThat(shop.get("/orders?limit=1000").list("/items")).hasSizeLessThan(30);
  }
}
