package io.sifang.support.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sifang.support.tables.Workbook.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one XLSX sheet. POI's ready-made handler gives finished strings, in which a date, an
 * uncalculated formula and a text all look alike.
 */
final class XlsxSheet {
  private static final String MERGE = "mergeCell";
  private static final int BLOCK = 1 << 16;

  private final XlsxWorkbook book;
  private final Location sheet;
  private final XmlPart xml;
  private int rowNumber;

  private XlsxSheet(XlsxWorkbook book, Location sheet, XmlPart xml) {
    this.book = book;
    this.sheet = sheet;
    this.xml = xml;
  }

  static Workbook.Rows rows(XlsxWorkbook book, Location sheet, Source<InputStream> part)
      throws IOException, XMLStreamException {
    MergedCells merged = new MergedCells(sheet);
    if (mayHaveMergedCells(part)) {
      XmlPart ranges = new XmlPart(part.read());
      while (ranges.next(MERGE)) {
        merged.add(CellRangeAddress.valueOf(ranges.attribute("ref")));
      }
    }
    return merged.appliedTo(new XlsxSheet(book, sheet, new XmlPart(part.read()))::nextRow);
  }

  /** Far quicker than parsing the sheet twice, and most exports have none. */
  private static boolean mayHaveMergedCells(Source<InputStream> part)
      throws IOException, XMLStreamException {
    try (InputStream bytes = part.read()) {
      String tail = "";
      for (byte[] block = bytes.readNBytes(BLOCK);
          block.length > 0;
          block = bytes.readNBytes(BLOCK)) {
        String text = tail + new String(block, ISO_8859_1);
        if (text.contains(MERGE)) {
          return true;
        }
        tail = text.substring(Math.max(0, text.length() - MERGE.length()));
      }
      return false;
    }
  }

  private @Nullable Row nextRow() throws XMLStreamException {
    if (!xml.next("row")) {
      return null;
    }
    // Rows and cells need not be numbered.
    rowNumber = Math.max(rowNumber + 1, numberIn("r"));
    RowBuilder row = new RowBuilder(sheet.atRow(rowNumber));
    int column = -1;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.name().equals("c")) {
        String address = xml.attribute("r");
        column = address.isEmpty() ? column + 1 : columnOf(address);
        row.put(column, cell());
      }
    }
    return row.build(Set.of());
  }

  private static int columnOf(String address) {
    int letters = 0;
    while (Character.isLetter(address.charAt(letters))) {
      letters++;
    }
    return CellReference.convertColStringToIndex(address.substring(0, letters));
  }

  private Cell cell() throws XMLStreamException {
    String type = xml.attribute("t");
    NumberFormat format = book.formatOf(numberIn("s"));
    String formula = null;
    String value = null;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      switch (xml.name()) {
        case "f" -> formula = xml.text();
        case "v", "is" -> value = xml.text();
        default -> {}
      }
    }
    if (formula != null && !isResult(value, type)) {
      // ="0012" needs no calculation.
      return formula.matches("\"[^\"]*\"")
          ? Cell.of(Cell.Kind.TEXT, "=" + formula)
          : Cell.UNCALCULATED;
    } else if (value == null || value.isEmpty()) {
      return type.equals("e") ? Cell.of(Cell.Kind.TEXT, "#N/A") : Cell.EMPTY;
    }
    return switch (type) {
      case "s" -> Cell.of(Cell.Kind.TEXT, book.sharedString(Integer.parseInt(value.strip())));
      case "b" -> Cell.of(Cell.Kind.TEXT, value.equals("1") ? "TRUE" : "FALSE");
      case "d" -> Cell.of(Cell.Kind.DATE, value);
      case "", "n" -> Cell.number(value, format);
      default -> Cell.of(Cell.Kind.TEXT, value);
    };
  }

  private boolean isResult(@Nullable String value, String type) {
    if (value == null) {
      return false;
    } else if (value.isEmpty()) {
      return type.equals("str") && !book.awaitsCalculation();
    }
    return !(book.awaitsCalculation() && type.matches("|n|str") && value.matches("0(\\.0)?"));
  }

  private int numberIn(String attribute) {
    String digits = xml.attribute(attribute);
    return digits.isEmpty() ? 0 : Integer.parseInt(digits);
  }
}
