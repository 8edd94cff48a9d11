package io.sifang.order.imports;

import static io.sifang.order.imports.ImportFixture.HEADER;
import static io.sifang.order.imports.ImportFixture.ZHANG;
import static io.sifang.order.imports.ImportFixture.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class DoublesTest {
  private static final String NUMBERED = HEADER.replace("\n", ",子订单编号,订单状态\n");

  private final ImportFixture shop = new ImportFixture();

  @Test
  void aLineCountsOnceByItsNumberAndTheStricterStatusWins() {
    String first = "#1,@,TEA,1,a,待发货\n#1,@,TEA,2,b,待发货\n#1,@,CUP,1,c,已关闭\n#2,@,TEA,1,a,待发货\n";
    String second = "#1,@,TEA,1,a,待发货\n#1,@,CUP,1,c,待发货\n#2,@,TEA,1,a,已关闭\n";

    assertThat(counts(run(NUMBERED + first + second))).isEqualTo("created 1, skipped 1");
    assertThat(shop.goods("#1")).isEqualTo("TEA*1 TEA*2");
  }

  @Test
  void withoutNumbersALineCountsOnceIfItComesAgainUnderANewHeader() {
    String twoAlike = "#1,@,TEA,1\n#1,@,TEA,1\n";

    run(HEADER + twoAlike + "sku,quantity,reference,name,phone,address\nTEA,1,#1,@\nCUP,1,#1,@\n");

    assertThat(shop.goods("#1")).isEqualTo("TEA*1 TEA*1 CUP*1");
  }

  @Test
  void withoutNumbersOrANewHeaderARowThatMayBeARepeatFails() {
    String apart = "#1,@,TEA,1\n#2,@,TEA,1\n#1,@,TEA,1\n";
    String backToBack = "#3,@,TEA,1\n#3,@,CUP,1\n".repeat(2);

    ImportResult result = run(HEADER + apart + backToBack);

    assertThat(counts(result)).isEqualTo("created 1, failed 2");
    assertThat(result.failed()).extracting(Finding::row).containsExactly(4, 7);
    assertThat(result.failed().get(0).detail().english()).startsWith("The row repeats row 2");
  }

  @Test
  void aRowTwiceFailsUnlessTheFileHasARowForEachUnit() {
    String twice = "#1,@,TEA,1\n#1,@,TEA,1\n";
    String laterRowTwice = "#2,@,CUP,1\n#2,@,TEA,3\n#2,@,TEA,3\n";

    ImportResult result = run(HEADER + twice + laterRowTwice);

    assertThat(result.failed()).extracting(Finding::row).containsExactly(3, 6);
    assertThat(counts(run(HEADER + twice))).isEqualTo("created 1");
    assertThat(shop.goods("#1")).isEqualTo("TEA*1 TEA*1");
  }

  @Test
  void aMarketplacesRowTwiceFailsButAGiftOfTheSameSkuShips() {
    String header = "订单号,客户姓名,联系电话,客户地址,商家SKUID,订购数量,京东价\n";

    ImportResult result =
        run(header + "#1,@,TEA,1,99\n".repeat(2) + "#2,@,TEA,1,99\n#2,@,TEA,1,0\n");

    assertThat(counts(result)).isEqualTo("created 1, failed 1");
    assertThat(shop.goods("#2")).isEqualTo("TEA*1 TEA*1");
  }

  @Test
  void theSameFileTwiceInOneCallIsTheFileOnce() {
    String file = (HEADER + "#1,@,TEA,1\n#1,@,CUP,2\n").replace("@", ZHANG);

    assertThat(counts(shop.postAll(file, file).as(ImportResult.class))).isEqualTo("created 1");
    assertThat(shop.goods("#1")).isEqualTo("TEA*1 CUP*2");
  }

  @Test
  void aLineThatComesAgainWithOtherGoodsFails() {
    assertThat(run(NUMBERED + "#1,@,TEA,1,a,待发货\n#1,@,TEA,2,a,待发货\n").failed())
        .extracting(Finding::row, finding -> finding.detail().english())
        .containsExactly(tuple(3, "The same line has another SKU or quantity in row 2"));
  }

  private ImportResult run(String file) {
    return shop.run(file.replace("@", ZHANG));
  }
}
