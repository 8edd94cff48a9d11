package io.sifang.order.imports;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
              return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
            });
    try {
      Stream<Row> rows = rowsOf(sheetOfOrders(book, expected));
      return Table.of(rows.onClose(() -> IOUtils.closeQuietly(book)), expected);
    } catch (RuntimeException failure) {
      IOUtils.closeQuietly(book);
      throw failure;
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
    return Stream.generate(() -> guarded(() -> next(rows)))
        .takeWhile(Objects::nonNull)
        .onClose(cells::close);
  }

  private static @Nullable Row next(Iterator<org.dhatim.fastexcel.reader.Row> rows) {
    if (!rows.hasNext()) {
      return null;
    }
    var row = rows.next();
    return new Row(row.getRowNum(), row.stream().map(Workbook::textOf).toList());
  }

  private static String textOf(@Nullable Cell cell) {
    if (cell == null || cell.getType() == CellType.ERROR) {
      return "";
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
