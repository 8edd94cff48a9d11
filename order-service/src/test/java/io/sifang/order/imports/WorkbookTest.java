package io.sifang.order.imports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class WorkbookTest {
  private static final Object[] HEADER = {"订单号", "客户姓名", "联系电话", "客户地址", "货号", "订购数量"};
  private final ImportFixture shop = new ImportFixture();

  @Test
  void readsNumbersAsTheSheetShowsThemAndRefusesOneThatLostDigits() throws IOException {
    byte[] file =
        workbook(
            book -> {
              book.newWorksheet("说明").value(0, 0, "五月");
              Worksheet sheet = book.newWorksheet("订单");
              sheet.value(0, 0, "五月订单");
              row(sheet, 2, HEADER);
              row(sheet, 3, shop.own("#1"), "张三", 13800000000L, "浙江省杭州市", "0012", 2.0);
              row(sheet, 4, shop.own("#1"), "张三", 1.38e10, "浙江省杭州市", 13, 1);
              sheet.style(4, 4).format("0000").set();
              row(sheet, 6, 1234567890123450000L, "李四", 13900000000L, "北京市", "TEA", 1);
            });

    ImportResult result = shop.run(file);

    assertThat(shop.stored("#1")).isEqualTo("张三 13800000000 浙江省杭州市 0012*2 0013*1");
    assertThat(result.failed()).singleElement().asString().contains("row=7", "rounded");
  }

  @Test
  void readsABareWorkbookWithoutStylesRowNumbersOrCalculatedValues() throws IOException {
    String header = Stream.of(HEADER).map(WorkbookTest::inline).collect(joining());
    String recipient = inline("张三") + inline("138") + inline("浙江省杭州市");
    String order = inline(shop.own("#1")) + recipient + "<c><f>\"0012\"</f></c>" + inline("2");
    byte[] file =
        archive(
            Map.of(
                "[Content_Types].xml", "<Types/>",
                "xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='a' Target='worksheets/1.xml'/></Relationships>",
                "xl/workbook.xml",
                    "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='a' r:id='a'/></sheets></workbook>",
                "xl/worksheets/1.xml",
                    "<sheetData><row>%s</row><row>%s</row><row>%s</row></sheetData>"
                        .formatted(header, order, inline("bad"))));

    assertThat(shop.run(file).failed()).extracting(Failure::row).containsExactly(3);
    assertThat(shop.stored("#1")).isEqualTo("张三 138 浙江省杭州市 0012*2");
  }

  @Test
  void doesNotChooseBetweenTwoSheetsOfOrders() throws IOException {
    byte[] file =
        workbook(
            book -> {
              row(book.newWorksheet("五月"), 0, HEADER);
              row(book.newWorksheet("六月"), 0, HEADER);
            });
    shop.post("", file)
        .then()
        .statusCode(422)
        .body("detail", containsString("more than one sheet"));
  }

  @Test
  void namesAWorkbookThatIsCutOff() throws IOException {
    byte[] whole = workbook(book -> row(book.newWorksheet("五月"), 0, HEADER));
    shop.post("", Arrays.copyOf(whole, whole.length / 2))
        .then()
        .statusCode(422)
        .body("detail", containsString("not a whole XLSX"));
  }

  @Test
  void refusesAnArchiveThatUnpacksToFarMore() throws IOException {
    shop.post("", archive(Map.of("xl/worksheets/1.xml", "<row/>".repeat(5_000_000))))
        .then()
        .statusCode(413)
        .body("detail", containsString("unpacks"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<c r='ZZZZZZ1'/>", "<c r='A1' t='s'><v>2000000000</v></c>"})
  void refusesACellThatWouldTakeTheWholeHeap(String cell) {
    byte[] sheet =
        ("<sheetData><row>" + cell + "</row></sheetData>").getBytes(StandardCharsets.UTF_8);
    assertThatThrownBy(() -> SheetBounds.check(new ByteArrayInputStream(sheet)))
        .hasMessageContaining("out of bounds");
  }

  private static String inline(Object text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  private static byte[] archive(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return file.toByteArray();
  }

  private static byte[] workbook(Consumer<Workbook> filling) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(file, "test", "1.0")) {
      filling.accept(book);
    }
    return file.toByteArray();
  }

  private static void row(Worksheet sheet, int row, Object... cells) {
    for (int column = 0; column < cells.length; column++) {
      if (cells[column] instanceof Number number) {
        sheet.value(row, column, number);
      } else {
        sheet.value(row, column, (String) cells[column]);
      }
    }
  }
}
