package io.sifang.order.imports;

import static io.sifang.order.imports.ImportFixture.HEADER;
import static io.sifang.order.imports.ImportFixture.ZHANG;
import static io.sifang.order.imports.ImportFixture.counts;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class FileFormsTest {
  private final ImportFixture shop = new ImportFixture();

  @Test
  void aFileOfThreeRowsReadsAlikeInEveryEncodingAndWithEveryDelimiter() throws IOException {
    String file =
        shop.own(HEADER + "#-1," + ZHANG + ",0012,2\n#-2,李四,13900000000,广东省深圳市南山区科苑路1号,TEA,1\n");
    assertThat(counts(shop.run(file))).isEqualTo("created 2");
    assertThat(shop.stored("#-1")).isEqualTo("张三 13800000000 浙江省杭州市西湖区文三路90号 0012*2");

    for (String delimiter : List.of(",", ";", "\t")) {
      String text = file.replace(",", delimiter);
      for (byte[] form :
          List.of(
              text.getBytes("GBK"),
              ("\uFEFF" + text).getBytes(UTF_8),
              ("\uFEFF" + text).getBytes(UTF_16LE),
              ("\uFEFF" + text).getBytes(UTF_16BE),
              ("五月订单\r\n\r\n" + text.replace("\n", "\r\n\r\n")).getBytes("GBK"))) {
        assertThat(counts(shop.run(form))).isEqualTo("existing 2");
      }
    }
  }

  @Test
  void codesThatWereWrittenAsDecimalsAndARowOfTotalsChangeNothing() {
    assertThat(
            counts(
                shop.run(
                    HEADER + "#7.0,张三,13800000000.0,浙江省杭州市文三路90号,2.0,\"1,200.00\"\n合计,,,,,1200")))
        .isEqualTo("created 1");
    assertThat(shop.stored("#7")).isEqualTo("张三 13800000000 浙江省杭州市文三路90号 2.0*1200");
  }

  @Test
  void aPhoneThatWasSavedAsAnAmountOrSummedUpChangesNothing() {
    String rows = "#1,张三,\"13,800,000,000\",浙江省杭州市文三路90号,TEA,1\nTotal,,13800000000,,,1";

    assertThat(counts(shop.run(HEADER + rows))).isEqualTo("created 1");
    assertThat(shop.stored("#1")).startsWith("张三 13800000000 ");
  }

  @Test
  void readsTaobaoAndPrefersTheChangedAddress() throws IOException {
    String file =
        """
        订单编号,订单状态 ,收货人姓名,收货地址 ,联系电话 ,联系手机,修改后的收货地址,商家编码,购买数量
        ="#567890123456789",买家已付款，等待卖家发货,张三,浙江省 杭州市 西湖区,'null,'13800000000,四川省成都市武侯区武侯祠大街1号,0012,2
        ="#567890123456790",买家已付款，等待卖家发货,李四,北京市朝阳区建国路1号,'010-66668888,,null,TEA,1
        ="#567890123456791",等待买家付款,王五,北京市朝阳区,,'13800000000,,TEA,1
        ="#567890123456792",交易关闭,王*,北京市***,,'138****0000,,TEA,1
        ="#567890123456793",卖家已发货，等待买家确认,王五,北京市朝阳区,,'13800000000,,TEA,1
        ="#567890123456794",交易成功,王五,北京市朝阳区,,'13800000000,,TEA,1
        """;
    assertThat(counts(shop.run(shop.own(file).getBytes("GBK")))).isEqualTo("created 2, skipped 4");
    assertThat(shop.stored("#567890123456789")).isEqualTo("张三 13800000000 四川省成都市武侯区武侯祠大街1号 0012*2");
    assertThat(shop.stored("#567890123456790")).isEqualTo("李四 010-66668888 北京市朝阳区建国路1号 TEA*1");
  }

  @Test
  void readsJdWhoseRowsOfOneOrderMayStandApart() {
    String file =
        """
        订单号,商品ID,货号,订购数量,订单状态,客户姓名,客户地址,联系电话
        #1,10001,TEA,1,等待出库,张三,浙江杭州市西湖区文三路90号,13800000000
        #2,10001,TEA,1,(删除)等待出库,李四,广东深圳市南山区,13900000000
        #1,10002,,3,等待出库,张三,浙江杭州市西湖区文三路90号,13800000000
        """;
    assertThat(counts(shop.run(file))).isEqualTo("created 1, skipped 1");
    assertThat(shop.stored("#1")).isEqualTo("张三 13800000000 浙江杭州市西湖区文三路90号 TEA*1 10002*3");
  }

  @Test
  void readsDouyinAndLeavesOutALineThatWasClosed() {
    String file =
        """
        \uFEFF主订单编号,商品ID,商家编码,商品数量,收件人,收件人手机号,省,市,区,街道,详细地址,订单状态
        \t#1,\t77,\tTEA,\t2,\t张三,\t13800000000,\t广东省,\t东莞市,\t-,\t长安镇,\t德政路1号,\t待发货
        \t#1,\t78,\tCUP,\t1,\t张三,\t13800000000,\t广东省,\t东莞市,\t-,\t长安镇,\t德政路1号,\t已关闭
        """;
    assertThat(counts(shop.run(file))).isEqualTo("created 1");
    assertThat(shop.stored("#1")).isEqualTo("张三 13800000000 广东省/东莞市/长安镇 德政路1号 TEA*2");
  }

  @Test
  void readsShopifyWhoseOrderFieldsStandOnTheFirstRowOnly() {
    String file =
        """
        Name,Financial Status,Fulfillment Status,Lineitem quantity,Lineitem sku,Lineitem fulfillment status,Shipping Name,Shipping Address1,Shipping Address2,Shipping City,Shipping Zip,Shipping Province,Shipping Country,Shipping Phone,Cancelled at
        S#1,paid,unfulfilled,2,TEA,pending,Li Lei,"90 Wensan Road, West",Room 5,Hangzhou,'310012,ZJ,CN,+8613800000000,
        S#1,,,1,CUP,pending,,,,,,,,,
        S#2,pending,unfulfilled,1,TEA,pending,Li Lei,90 Wensan Road,,Hangzhou,,ZJ,CN,13800000000,
        S#2,,,1,CUP,pending,,,,,,,,,
        S#3,paid,unfulfilled,1,TEA,pending,Li Lei,90 Wensan Road,,Hangzhou,,ZJ,CN,13800000000,2026-05-01
        S#3,,,1,CUP,pending,,,,,,,,,
        S#4,paid,fulfilled,1,TEA,fulfilled,Li Lei,90 Wensan Road,,Hangzhou,,ZJ,CN,13800000000,
        """;
    assertThat(shop.run(file))
        .extracting("created", "skipped", "failed")
        .containsExactly(1, 3, List.of());
    assertThat(shop.stored("S#1"))
        .isEqualTo(
            "Li Lei +8613800000000 CN/ZJ/Hangzhou/90 Wensan Road, West Room 5/310012 TEA*2 CUP*1");
  }
}
