package io.sifang.order.imports;

import static io.sifang.order.imports.ImportFixture.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class WorkbookTest {
  private static final Object[] NAMES = {"订单号", "客户姓名", "联系电话", "客户地址", "货号", "订购数量", "订单状态"};
  private static final String ADDRESS = "浙江省杭州市文三路90号";

  private final ImportFixture shop = new ImportFixture();
  private final XSSFWorkbook book = new XSSFWorkbook();

  @Test
  void readsEverySheetOfOrdersAndNamesThePlaceOfABadCell() throws IOException {
    row(book.createSheet("说明"), "五月和六月");
    Sheet may = sheet("五月");
    row(may, shop.own("#1"), "张三", 13800000000L, ADDRESS, "0012", 2.0);
    format(may, "C2", "#,##0.00");
    Sheet june = sheet("六月");
    row(june, shop.own("#2"), "张三", 1.38e10, ADDRESS, 13, 1);
    format(june, "E2", "0000");
    row(june, 1234567890123450000L, "李四", 13900000000L, ADDRESS, "TEA", 1);
    row(june, shop.own("#3"), "李四", 13900000000L, ADDRESS, "TEA", 46024);
    format(june, "F4", "yyyy/m/d");

    ImportResult result = shop.run(saved());

    assertThat(shop.stored("#1")).isEqualTo("张三 13800000000 " + ADDRESS + " 0012*2");
    assertThat(shop.goods("#2")).isEqualTo("0013*1");
    assertThat(result.failed())
        .extracting(Finding::sheet, Finding::row, Finding::column)
        .containsExactly(tuple("六月", 3, "A (订单号)"), tuple("六月", 4, "F (订购数量)"));
    assertThat(result.tables()).extracting(TableView::layout).containsExactly(null, "JD", "JD");
  }

  @Test
  void mergedCellsApplyToAllTheirRowsAndDoubleNothing() throws IOException {
    Sheet sheet = sheet("订单");
    row(sheet, shop.own("#1"), "张三", 13800000000L, ADDRESS, "TEA", 1, "交易关闭");
    row(sheet, shop.own("#2"), "张三", 13800000000L, ADDRESS, "TEA", 1);
    row(sheet, shop.own("#3"), "张三", 13800000000L, ADDRESS, "TEA", 1, "等待出库");
    row(sheet, "", "", "", "", "CUP", 2);
    row(sheet, "", "", "", "", "", "", "等待出库");
    Stream.of("G2:G3", "A4:A6", "E5:E6", "F5:F6")
        .forEach(range -> sheet.addMergedRegion(CellRangeAddress.valueOf(range)));

    assertThat(counts(shop.run(saved()))).isEqualTo("created 1, skipped 2");
    assertThat(shop.goods("#3")).isEqualTo("TEA*1 CUP*2");
  }

  @Test
  void aStatusThatWasNeverCalculatedFailsItsRow() throws IOException {
    Sheet sheet = sheet("订单");
    row(sheet, shop.own("#1"), "张三", 13800000000L, ADDRESS, "TEA", 1);
    sheet.getRow(1).createCell(6).setCellFormula("IF(F2=1,\"交易关闭\",\"等待出库\")");

    assertThat(shop.run(saved()).failed()).singleElement().asString().contains("never calculated");
  }

  @Test
  void aSheetOfOrdersThatLacksAColumnRefusesTheWholeFile() throws IOException {
    row(sheet("五月"), shop.own("#1"), "张三", 13800000000L, ADDRESS, "TEA", 1);
    Sheet june = sheet("六月");
    june.getRow(0).getCell(0).setCellValue("单据");
    row(june, shop.own("#2"), "张三", 13800000000L, ADDRESS, "TEA", 1);

    shop.post("", saved())
        .then()
        .statusCode(422)
        .body("detail", containsString("Sheet 六月: No column has the reference"));
    assertThat(shop.stored("#1")).isNull();
  }

  @Test
  void aSheetOfOrdersWithoutAHeaderRefusesTheWholeFile() throws IOException {
    row(sheet("五月"), shop.own("#1"), "张三", 13800000000L, ADDRESS, "TEA", 1);
    row(book.createSheet("续"), shop.own("#2"), "张三", 13800000000L, ADDRESS, "TEA", 1);

    shop.post("", saved())
        .then()
        .statusCode(422)
        .body("detail", containsString("Sheet 续: No column"));
  }

  @Test
  void anOrderThatIsStoredUnderItsBareNumberIsNotPlacedAgain() throws IOException {
    Sheet sheet = sheet("订单");
    row(sheet, Long.valueOf(shop.own("#1")), "张三", 13800000000L, ADDRESS, "TEA", 1);
    row(sheet, Long.valueOf(shop.own("#2")), "张三", 13800000000L, ADDRESS, "TEA", 1);
    shop.run(saved());
    format(sheet, "A2", "\"TB-\"0000");
    format(sheet, "A3", "\"TB-\"0000");
    sheet.getRow(2).getCell(1).setCellValue("李四");

    assertThat(counts(shop.run(saved()))).isEqualTo("created 1, existing 1");
    assertThat(shop.stored("TB-#1")).isNull();
    assertThat(shop.stored("TB-#2")).startsWith("李四");
  }

  private Sheet sheet(String name) {
    Sheet sheet = book.createSheet(name);
    row(sheet, NAMES);
    return sheet;
  }

  private static void row(Sheet sheet, Object... cells) {
    var row = sheet.createRow(sheet.getPhysicalNumberOfRows());
    for (int column = 0; column < cells.length; column++) {
      if (cells[column] instanceof Number number) {
        row.createCell(column).setCellValue(number.doubleValue());
      } else {
        row.createCell(column).setCellValue((String) cells[column]);
      }
    }
  }

  private void format(Sheet sheet, String cell, String format) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(format));
    CellRangeAddress at = CellRangeAddress.valueOf(cell);
    sheet.getRow(at.getFirstRow()).getCell(at.getFirstColumn()).setCellStyle(style);
  }

  private byte[] saved() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    book.write(file);
    return file.toByteArray();
  }
}
