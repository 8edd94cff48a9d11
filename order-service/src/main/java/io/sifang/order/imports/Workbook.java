package io.sifang.order.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the sheet of an XLSX file that holds the orders. */
final class Workbook {
  /** A spreadsheet keeps no more digits of a number than this. */
  private static final int EXACT_DIGITS = 15;

  private Workbook() {}

  static Table open(Path file, Collection<String> expected) {
    ReadableWorkbook book =
        guarded(
            () -> {
              Unpacking.check(file);
              return new ReadableWorkbook(file.toFile(), new ReadingOptions(hasStyles(file), true));
            });
    try {
      Stream<Row> rows = rowsOf(sheetOfOrders(book, expected));
      return Table.of(rows.onClose(() -> IOUtils.closeQuietly(book)), expected);
    } catch (RuntimeException failure) {
      IOUtils.closeQuietly(book);
      throw failure;
    }
  }

  /** Some exporters write none, and the library then fails if it is asked for the formats. */
  private static boolean hasStyles(Path file) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(file).get();
        InputStream types = zip.getInputStream(zip.getEntry("[Content_Types].xml"))) {
      return new String(types.readNBytes(1 << 20), UTF_8).contains("spreadsheetml.styles+xml");
    }
  }

  private static Sheet sheetOfOrders(ReadableWorkbook book, Collection<String> expected) {
    Sheet best = guarded(book::getFirstSheet);
    long mostKnown = 0;
    boolean tied = false;
    for (Sheet sheet : book.getSheets().toList()) {
      if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
        try (Table table = Table.of(rowsOf(sheet), expected)) {
          long known = table.header().known();
          if (known > 0 && known >= mostKnown) {
            tied = known == mostKnown;
            mostKnown = known;
            best = sheet;
          }
        }
      }
    }
    if (tied) {
      throw Table.unreadable("has orders on more than one sheet; import one sheet at a time");
    }
    return best;
  }

  private static Stream<Row> rowsOf(Sheet sheet) {
    var cells = guarded(sheet::openStream);
    var rows = cells.iterator();
    AtomicInteger number = new AtomicInteger();
    return Stream.generate(() -> guarded(() -> next(rows, number)))
        .takeWhile(Objects::nonNull)
        .onClose(cells::close);
  }

  private static @Nullable Row next(
      Iterator<org.dhatim.fastexcel.reader.Row> rows, AtomicInteger number) {
    if (!rows.hasNext()) {
      return null;
    }
    var row = rows.next();
    // The library counts from 0 where a sheet does not number its rows.
    number.set(Math.max(number.get() + 1, row.getRowNum()));
    return new Row(number.get(), row.stream().map(Workbook::textOf).toList());
  }

  private static String textOf(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    } else if (cell.getType() == CellType.ERROR) {
      // As the same sheet saved as CSV has it. Empty would mean that nothing stands in the way.
      return Objects.requireNonNullElse(cell.getRawValue(), "#N/A");
    }
    if (cell.getText().isEmpty()
        && cell.getFormula() != null
        && cell.getFormula().matches("\"[^\"]*\"")) {
      // ="0012" in a workbook that was written by a program, and never calculated.
      return "=" + cell.getFormula();
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return cell.getText();
    }
    if (number.precision() - number.scale() > EXACT_DIGITS || number.scale() > 2 * EXACT_DIGITS) {
      return String.format(Locale.ROOT, "%.5E", number);
    }
    String digits = number.stripTrailingZeros().toPlainString();
    // The number 12 in the format 0000 is the SKU 0012 to whoever looks at the sheet.
    String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
    return format.matches("0+") && digits.matches("[0-9]+")
        ? format.substring(Math.min(digits.length(), format.length())) + digits
        : digits;
  }

  /** The library reports a damaged workbook with all kinds of exception. */
  private static <T> T guarded(Callable<T> reading) {
    try {
      return reading.call();
    } catch (HttpProblem refusal) {
      throw refusal;
    } catch (Exception damage) {
      throw Table.unreadable("is an archive, but not a whole XLSX workbook; save it again");
    }
  }
}
