package io.sifang.order.imports;

import static io.sifang.order.imports.ImportFixture.HEADER;
import static io.sifang.order.imports.ImportFixture.ZHANG;
import static io.sifang.testing.RealServers.asWarehouse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ImportTest {
  private final ImportFixture shop = new ImportFixture();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,,,CUP,0,                          | from 1 to 1,000,000
          ,,,CUP,1.5,                        | whole number
          ,,,CUP,"1,000",                    | thousands or decimals
          ,,,,1,                             | sku is required
          ,138****0000,,CUP,1,               | phone is masked
          ,,浙江省杭州市***,CUP,1,             | address is masked
          ,,北京市朝阳区,CUP,1,                | address differs from that in row 2
          ,,,6.90123E+12,1,                  | rounded
          ,,,CUP,1,锁定                       | status is not one that is known
          ,,,CUP,1,部分发货                    | partly shipped
          ,,文三路90号,5楼,CUP,1,paid          | more cells than the header
          """)
  void anOrderWithABadRowStaysOutWholeWhileTheOthersGoIn(String cells, String cause) {
    ImportResult result =
        shop.run(
            HEADER.replace("\n", ",status\n")
                + ("#1," + ZHANG + ",TEA,1,\n#2," + ZHANG + ",TEA,1,\n\n#1," + cells));

    assertThat(result.created()).isEqualTo(1);
    assertThat(result.failed()).hasSize(1);
    assertThat(result.failed().get(0).detail()).contains(cause);
    assertThat(result.failed().get(0).row()).isEqualTo(5);
    assertThat(shop.stored("#1")).isNull();
  }

  @Test
  void refusesEachRowWhoseOrderNumberWasRounded() {
    ImportResult result = shop.run(HEADER + ("1.23457E+18," + ZHANG + ",TEA,1\n").repeat(2));

    assertThat(result.failed()).extracting(Failure::row).containsExactly(2, 3);
    assertThat(result.failed())
        .allMatch(each -> each.detail().contains("order number was rounded"));
  }

  @Test
  void anItemBelowMergedCellsKeepsItsOrderFromGoingOutWithoutIt() {
    ImportResult result = shop.run(HEADER + "#1," + ZHANG + ",TEA,1\n,,,,CUP,1\n");

    assertThat(result.failed()).extracting(Failure::row).containsExactly(3);
    assertThat(shop.stored("#1")).isNull();
  }

  @Test
  void aDryRunForetellsTheResultAndStoresNothing() {
    byte[] file = shop.own(HEADER + "#1," + ZHANG + ",TEA,1\n#2,李四,139,不知道,TEA,1").getBytes(UTF_8);

    assertThat(shop.post("?dryRun=true", file).as(ImportResult.class))
        .isEqualTo(new ImportResult(2, 0, 1, 0, List.of(), true));
    shop.post("?dryRun=yes", file).then().statusCode(422);
    shop.post("?dryrun=true", file).then().statusCode(422);
    assertThat(shop.run(file)).isEqualTo(new ImportResult(2, 0, 1, 0, List.of(), false));
  }

  @Test
  void importingAgainAddsNothingEvenWhenSortedOtherwise() {
    String tea = "#1," + ZHANG + ",TEA,1\n";
    String cup = "#1," + ZHANG + ",CUP,1\n";
    shop.run(HEADER + tea + cup);

    assertThat(shop.run(HEADER + cup + tea))
        .isEqualTo(new ImportResult(0, 1, 0, 0, List.of(), false));
    assertThat(shop.run(HEADER + tea).failed())
        .singleElement()
        .asString()
        .contains("other content");
  }

  @Test
  void twoImportsThatRaceCreateEachOrderOnce() {
    String file =
        IntStream.range(0, 600)
            .mapToObj(i -> "#-" + i + "," + ZHANG + ",TEA,1\n")
            .collect(joining("", HEADER, ""));
    var other = CompletableFuture.supplyAsync(() -> shop.run(file));
    ImportResult mine = shop.run(file);

    assertThat(mine.created() + other.join().created()).isEqualTo(600);
    assertThat(mine.existing() + other.join().existing()).isEqualTo(600);
  }

  @Test
  void namesEachMissingColumn() {
    shop.post("reference,name,address,sku\n#1,张三,杭州,TEA")
        .then()
        .statusCode(422)
        .body("errors.pointer", contains("/phone", "/quantity"));
  }

  @Test
  void refusesAFilePastTheLimitsAndStoresNoneOfIt() {
    shop.post(HEADER + "#1," + ZHANG + ",TEA,1\n" + "a,b,c,d,e,1\n".repeat(200_000))
        .then()
        .statusCode(413)
        .body("detail", containsString("200,000 rows"));
    shop.post("", new byte[(50 << 20) + 1])
        .then()
        .statusCode(413)
        .body("detail", containsString("50 MB"));
    assertThat(shop.stored("#1")).isNull();
  }

  @Test
  void aWarehouseMayNotImport() {
    asWarehouse("east").body(HEADER).post("/imports").then().statusCode(403);
  }
}
