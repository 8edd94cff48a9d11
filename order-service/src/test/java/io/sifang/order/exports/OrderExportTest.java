package io.sifang.order.exports;

import static io.sifang.testing.RealServers.asShop;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class OrderExportTest {
  @Test
  void textNeverBecomesAFormulaOrARoundedNumber() {
    asShop("silk")
        .body(
            """
            {"reference": "9234567890123456789", "recipient": {"name": " =1+1", "phone": "+8613800000000"},
             "address": {"text": "浙江省杭州市,\\"西湖\\""},
             "items": [{"sku": "0012", "quantity": 2}, {"sku": "@SUM(A1)", "quantity": 1}]}""")
        .post("/orders")
        .then()
        .statusCode(201);

    List<String> rows = export("silk", "reference=9234567890123456789");

    assertThat(rows).hasSize(3);
    assertThat(rows.get(0)).startsWith("\uFEFFreference,status,name,phone,address,sku,quantity,");
    assertThat(rows.get(1))
        .startsWith("\"9234567890123456789\t\",")
        .contains(",' =1+1,'+8613800000000,\"浙江省杭州市,\"\"西湖\"\"\",\"0012\t\",2,east,");
    assertThat(rows.get(2)).contains(",'@SUM(A1),1,");
    assertThat(export("tea", "reference=9234567890123456789")).hasSize(1);
  }

  @Test
  void givesEveryOrderOfTheFilterOnceAcrossPages() {
    String file =
        IntStream.range(0, 600)
            .mapToObj(i -> "paged-" + i + ",张三,138," + (i % 6 == 0 ? "北京市" : "不知道") + ",TEA,1\n")
            .collect(joining("", "reference,name,phone,address,sku,quantity\n", ""));
    asShop("silk")
        .contentType("text/csv")
        .body(file.getBytes(UTF_8))
        .post("/imports")
        .then()
        .statusCode(200);

    assertThat(export("silk", "status=ON_HOLD"))
        .filteredOn(row -> row.startsWith("paged-"))
        .hasSize(500)
        .doesNotHaveDuplicates();
  }

  private static List<String> export(String shop, String query) {
    byte[] file =
        asShop(shop)
            .get("/exports/orders?" + query)
            .then()
            .statusCode(200)
            .contentType("text/csv")
            .extract()
            .asByteArray();
    return new String(file, UTF_8).lines().toList();
  }
}
