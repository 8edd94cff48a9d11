package io.sifang.support.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for both is tried as XLSX and as XLS. */
class WorkbookTest {
  private static final String HEADER = "<row>" + inline("sku") + inline("onHand") + "</row>";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          90.75               | 0.000      | 90.750
          7                   | "TEA-"00   | TEA-07
          12034               | 000-000    | 012-034
          12                  | 0000       | 0012
          12                  | `0_ `      | 12
          6901234567892       | General    | 6901234567892
          6901234567892       | 0.00E+00   | 6901234567892
          1234567890123450000 | 0          | 1.23457E+18
          46093               | yyyy-mm-dd | a date
          46093               | m"月"d"日"  | a date
          """)
  void readsANumberAsTheSheetShowsIt(double number, String format, String shown)
      throws IOException {
    assertBothRead(
        book -> {
          Sheet sheet = sheet(book, "五月", "A");
          CellStyle style = book.createCellStyle();
          style.setDataFormat(book.createDataFormat().getFormat(format));
          sheet.getRow(1).getCell(0).setCellValue(number);
          sheet.getRow(1).getCell(0).setCellStyle(style);
        },
        shown + "=1");
  }

  @Test
  void aMergedCellAppliesToAllItsRows() throws IOException {
    assertBothRead(
        book -> {
          Sheet sheet = sheet(book, "五月", "A", "", "", "B");
          sheet.addMergedRegion(CellRangeAddress.valueOf("A2:A4"));
        },
        "A=1",
        "A=2",
        "A=3",
        "B=4");
  }

  @Test
  void readsEveryVisibleSheetAndNoHiddenOne() throws IOException {
    assertBothRead(
        book -> {
          sheet(book, "五月", "A");
          sheet(book, "旧", "B");
          sheet(book, "六月", "C");
          book.setSheetHidden(1, true);
        },
        "A=1",
        "C=1");
  }

  @Test
  void readsTheStoredResultOfAFormula() throws IOException {
    assertBothRead(
        book -> {
          sheet(book, "五月", "A").getRow(1).getCell(0).setCellFormula("\"TEA-\"&B2");
          book.getCreationHelper().createFormulaEvaluator().evaluateAll();
        },
        "TEA-1=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c><f>C2</f><v/></c>                                 | The formula was never calculated
          <c><f>C2</f><v>0</v></c>                             | The formula was never calculated
          <c><f>"0012"</f></c>                                 | 0012=
          <c t='e'><v>#N/A</v></c>                             | The cell holds the formula error #N/A
          <c t='d'><v>2026-12-30T09:30:00</v></c>              | a date=
          <c t='inlineStr'><is><t>TEA_x000D_</t></is></c>      | TEA=
          <c><v>2.9999999999999996</v></c>                     | 3=
          """)
  void readsWhatProgramsWriteWithoutStylesOrRowNumbers(String cell, String start)
      throws IOException {
    assertThat(Reading.of(folder, bare(HEADER + "<row>" + cell + inline("1") + "</row>")))
        .singleElement()
        .asString()
        .startsWith(start);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<c r='ZZZZZZ1'/>", "<c r='A1' t='s'><v>2000000000</v></c>"})
  void refusesACellThatWouldTakeTheWholeHeap(String cell) {
    assertThatThrownBy(() -> Reading.of(folder, bare("<row>" + cell + "</row>")))
        .hasMessageContaining("File stock");
  }

  @Test
  void namesAWorkbookThatIsCutOff() throws IOException {
    for (byte[] whole : both(book -> sheet(book, "五月", "A"))) {
      assertThatThrownBy(() -> Reading.of(folder, Arrays.copyOf(whole, whole.length / 2)))
          .hasMessageContaining("not a whole XLSX or XLS");
    }
  }

  @Test
  void refusesAnArchiveThatUnpacksToFarMore() {
    assertThatThrownBy(() -> Reading.of(folder, bare("<row/>".repeat(3_000_000))))
        .hasMessageContaining("unpacks to too much");
  }

  private void assertBothRead(Consumer<Workbook> filling, String... rows) throws IOException {
    for (byte[] file : both(filling)) {
      assertThat(Reading.of(folder, file)).containsExactly(rows);
    }
  }

  private static List<byte[]> both(Consumer<Workbook> filling) throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (Workbook book : List.<Workbook>of(new XSSFWorkbook(), new HSSFWorkbook())) {
      try (book) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        filling.accept(book);
        book.write(file);
        files.add(file.toByteArray());
      }
    }
    return files;
  }

  /** The counts are 1, 2, 3 and so on. */
  private static Sheet sheet(Workbook book, String name, String... skus) {
    Sheet sheet = book.createSheet(name);
    sheet.createRow(0).createCell(0).setCellValue("sku");
    sheet.getRow(0).createCell(1).setCellValue("onHand");
    for (int i = 1; i <= skus.length; i++) {
      sheet.createRow(i).createCell(0).setCellValue(skus[i - 1]);
      sheet.getRow(i).createCell(1).setCellValue(i);
    }
    return sheet;
  }

  private static String inline(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  /** The least that makes a workbook. It asks to be calculated when it is opened. */
  private static byte[] bare(String rows) throws IOException {
    String kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    String links =
        "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>"
            + "<Relationship Id='a' Type='%s/%s' Target='%s'/></Relationships>";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            """
            <Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>
            <Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>
            <Default Extension='xml' ContentType='application/xml'/></Types>
            """,
            "_rels/.rels",
            links.formatted(kinds, "officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels",
            links.formatted(kinds, "worksheet", "worksheets/1.xml"),
            "xl/workbook.xml",
            "<workbook xmlns:r='%s'><sheets><sheet name='a' r:id='a'/></sheets><calcPr fullCalcOnLoad='1'/></workbook>"
                .formatted(kinds),
            "xl/worksheets/1.xml",
            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file.toByteArray();
  }
}
