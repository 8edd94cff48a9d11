package io.sifang.e2e;

import static org.assertj.core.api.Assertions.assertThat;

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
    Program north = sifang.stack().program("warehouse-north");
    north.stop();
    List<String> ids;
    try {
      ids =
          Stream.generate(
                  () -> sifang.shop("racing").place(Order.to(Order.BEIJING).with("/items", lines)))
              .limit(260)
              .toList();
    } finally {
      north.start().awaitReady();
    }

    sifang.shop("racing").awaitAccepted(ids.get(ids.size() - 1));
    assertThat(north.hasDied()).isFalse();
    assertThat(sifang.shop("racing").get("/orders?limit=1000").list("/items")).hasSizeLessThan(30);
  }
}
