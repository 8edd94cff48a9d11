package io.sifang.warehouse.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureReport;
import io.sifang.model.message.ErasureRequest;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.stack.servers.Database;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class EraserTest extends InTheWarehouse {
  private static final Address AREA = Address.of("浙江省杭州市西湖区");

  @Inject Eraser eraser;
  @Inject Sql sql;

  @Test
  void aMessageThatArrivesAfterTheErasureStoresNothingOfTheCustomer() {
    ShipmentRequested stored = request(new Item(tea, 1));
    ShipmentRequested late = request(new Item(tea, 1));
    receive(stored);
    RecallCause correction = new RecallCause("CORRECTION", null, Address.of("别处" + tea));

    ask(latestEventNumber(), stored, late);
    receive(late, new CancelRequested(late, correction), new CancelRequested(stored, correction));
    receive(stored, late);

    for (ShipmentRequested request : List.of(stored, late)) {
      read(request)
          .body(
              "status",
              is("CANCELLED"),
              "recipient.phone",
              is(""),
              "address.text",
              is(AREA.text()));
    }
    assertThat(sql.query(Database.TABLES_WITH_TEXT, row -> row.getString(1), "别处" + tea)).isEmpty();
  }

  @Test
  void anOrderServiceThatHasGoneBackHearsOfEachErasureAgain() {
    ShipmentRequested first = request(new Item(tea, 1));
    ShipmentRequested second = request(new Item(tea, 1));
    long before = latestEventNumber();

    ErasureReport one = ask(before, first).orElseThrow();
    receive(request(new Item(tea, 1)));
    ErasureReport two = ask(one.position(), second).orElseThrow();
    receive(request(new Item(tea, 1)));

    assertThat(two.orderIds()).containsExactly(second.orderId());
    assertThat(ask(two.position())).isEmpty();
    assertThat(ask(before).orElseThrow().orderIds())
        .containsExactlyInAnyOrder(first.orderId(), second.orderId());
  }

  private Optional<ErasureReport> ask(long reportAfter, ShipmentRequested... toErase) {
    List<ErasedOrder> orders =
        Stream.of(toErase).map(request -> new ErasedOrder(request.orderId(), AREA)).toList();
    return QuarkusTransaction.requiringNew()
        .call(() -> eraser.answer(new ErasureRequest(orders, reportAfter, null), List.of()));
  }
}
