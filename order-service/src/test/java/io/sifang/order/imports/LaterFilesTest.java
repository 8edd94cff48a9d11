package io.sifang.order.imports;

import static io.sifang.order.imports.ImportFixture.ZHANG;
import static io.sifang.order.imports.ImportFixture.counts;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.orders.OrderStatus;
import io.sifang.order.orders.OrderView;
import io.sifang.order.orders.PendingChange;
import io.sifang.support.json.Json;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class LaterFilesTest {
  /** Its status is that of a line. */
  private static final String TAOBAO = "主订单编号,收货人姓名,联系手机,收货地址,商家编码,购买数量,订单状态,退款状态\n";

  /** Its status is that of the order. */
  private static final String JD = "订单号,客户姓名,联系电话,客户地址,商家SKUID,订购数量,订单状态\n";

  private static final String OPEN = TAOBAO + "#1,@,TEA,2,等待卖家发货,\n#1,@,CUP,1,等待卖家发货,\n";
  private static final String CLOSED = OPEN.replace("等待卖家发货", "交易关闭");

  private final ImportFixture shop = new ImportFixture();

  @Inject WarehouseReports warehouses;
  @Inject Json json;

  private record OnePage(List<OrderView> items, String next) {}

  @BeforeEach
  void importTheOrder() {
    assertThat(run(OPEN)).isEqualTo("created 1");
  }

  @Test
  void aFileThatClosesEveryLineCancelsAfterADryRunHasShownIt() {
    ImportResult foretold = shop.post("?dryRun=true", bytesOf(CLOSED)).as(ImportResult.class);
    assertThat(counts(foretold)).isEqualTo("cancelled 1");
    assertThat(foretold.cancelledOrders())
        .extracting(Finding::reference)
        .containsExactly(shop.own("#1"));
    assertThat(order().status()).isEqualTo(OrderStatus.ROUTED);

    assertThat(run(CLOSED)).isEqualTo("cancelled 1");

    assertThat(order().status()).isEqualTo(OrderStatus.CANCELLING);
    assertThat(run(CLOSED)).isEqualTo("skipped 1");
  }

  @Test
  void noFileBringsACancelledOrderBack() {
    run(CLOSED);
    report(ShipmentStatus.CANCELLED);

    assertThat(run(OPEN)).isEqualTo("existing 1");
    assertThat(run(OPEN.replace("CUP", "POT"))).isEqualTo("failed 1");
    assertThat(order().status()).isEqualTo(OrderStatus.CANCELLED);
    assertThat(order().attention()).isNull();
  }

  @Test
  void theOrdersOwnStatusCancelsEvenInAFileWithOneMaskedLine() {
    assertThat(run(JD + "#1,张*,138****0000,浙江省***,CUP,1,已取消")).isEqualTo("cancelled 1");
    assertThat(order().status()).isEqualTo(OrderStatus.CANCELLING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,@,POT,1,交易关闭,                              | existing 1, notices 1 | lines are closed
          1,@,CUP,1,卖家已发货,/#1,@,TEA,2,卖家已发货,       | existing 1, notices 1 | marked as shipped
          1,@,CUP,1,待发货,部分退款/#1,@,TEA,2,待发货,       | existing 1, notices 1 | partly refunded
          1,@,CUP,5,待发货,/#1,@,TEA,2,待发货,              | notices 1, failed 1   | another recipient
          """)
  void whatOnlySpeaksAgainstTheOrderFlagsIt(String rows, String counts, String reason) {
    ImportResult result = shop.run(bytesOf(TAOBAO + "#" + rows.replace('/', '\n')));

    assertThat(counts(result)).isEqualTo(counts);
    assertThat(result.notices().get(0).detail().english())
        .contains(reason)
        .isEqualTo(String.valueOf(order().attention()));
    assertThat(order().status()).isEqualTo(OrderStatus.ROUTED);
  }

  @Test
  void anOrderThatHasLeftIsFlaggedOnceIfClosedAndNotAtAllIfShipped() {
    report(ShipmentStatus.SHIPPED);
    assertThat(run(OPEN.replace("等待卖家发货", "卖家已发货"))).isEqualTo("skipped 1");
    assertThat(order().attention()).isNull();

    assertThat(run(CLOSED)).isEqualTo("existing 1, notices 1");
    assertThat(order().attention()).asString().contains("already left");

    asOperator().delete("/orders/" + order().id() + "/attention").then().statusCode(200);
    assertThat(run(CLOSED)).isEqualTo("existing 1, notices 1");
    assertThat(order().attention()).isNull();
  }

  @Test
  void aLineThatWasClosedFromTheStartDoesNotCancelItsOpenTwin() {
    String file = TAOBAO + "#2,@,TEA,1,交易关闭,\n#2,@,TEA,1,等待卖家发货,\n";
    run(file);

    assertThat(run(file)).isEqualTo("existing 1");
    assertThat(run(TAOBAO + "#2,@,TEA,1,交易关闭,\n")).isEqualTo("existing 1, notices 1");
    assertThat(run(file.replace("等待卖家发货", "交易关闭"))).isEqualTo("cancelled 1");
  }

  @Test
  void theTimeAtWhichOneNumberedLineWasCancelledDoesNotCancelTheRest() {
    String header = TAOBAO.replace("退款状态", "子订单编号,取消时间");

    assertThat(run(header + "#1,@,CUP,1,交易关闭,b,2026-05-01")).isEqualTo("existing 1, changed 1");
    assertThat(order().change())
        .extracting(OrderView.ChangeView::kind)
        .isEqualTo(PendingChange.Kind.PART_CANCEL);
  }

  @Test
  void anotherShopsFileLeavesTheOrderAlone() {
    asOperator()
        .contentType("text/csv")
        .body(bytesOf(CLOSED))
        .post("/imports")
        .then()
        .body("skipped", equalTo(1));

    assertThat(order().status()).isEqualTo(OrderStatus.ROUTED);
  }

  private void report(ShipmentStatus status) {
    ShipmentChanged accepted = warehouses.acceptanceOf(order());
    warehouses.send(
        plainEvent(
            accepted.shipmentId(),
            accepted.orderId(),
            accepted.shop(),
            accepted.region(),
            accepted.warehouse(),
            status,
            2,
            accepted.eventNumber(),
            null,
            status.hasLeft() ? new Tracking("SF", "SF1") : null,
            null,
            List.of()));
  }

  private OrderView order() {
    String page = asShop("tea").queryParam("reference", shop.own("#1")).get("/orders").asString();
    return json.read(page, OnePage.class).items().get(0);
  }

  private String run(String file) {
    return counts(shop.run(bytesOf(file)));
  }

  private byte[] bytesOf(String file) {
    return shop.own(file.replace("@", ZHANG)).getBytes(UTF_8);
  }
}
