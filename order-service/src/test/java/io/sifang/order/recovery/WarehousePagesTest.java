package io.sifang.order.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.ReturnedItem;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.ReturnAnswered.Verdict;
import io.sifang.order.returns.JudgedReturn;
import io.sifang.order.returns.persistence.ReturnTable;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WarehousePagesTest {
  private static final Region RESTORED = new Region("restored");

  @Inject WarehousePages pages;
  @Inject ReturnTable returns;

  @Test
  @TestTransaction
  void thePagesNameTheWarehousesReturnsOfErasedOrdersAndNoOthers() {
    ParcelReturn erased = returnTo(RESTORED).erased();
    List.of(erased, returnTo(RESTORED), returnTo(new Region("west")).erased())
        .forEach(back -> returns.save(new JudgedReturn(back, Verdict.GRANTED)));

    List<UUID> named = new ArrayList<>();
    String cursor = ComparisonQuestion.Page.FIRST;
    while (cursor != null) {
      ComparisonQuestion.Page page = pages.at(cursor, RESTORED);
      named.addAll(page.erasedReturns() == null ? List.of() : page.erasedReturns());
      cursor = page.next();
    }

    assertThat(named).containsExactly(erased.shipmentId());
  }

  private static ParcelReturn returnTo(Region warehouse) {
    return new ParcelReturn(
        UUID.randomUUID(),
        UUID.randomUUID(),
        warehouse,
        "张三的退货",
        List.of(new ReturnedItem("TEA", 1, true)),
        "packer:li",
        Instant.EPOCH);
  }
}
