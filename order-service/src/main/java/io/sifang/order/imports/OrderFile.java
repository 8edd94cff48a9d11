package io.sifang.order.imports;

import io.sifang.support.problems.Problems;
import io.sifang.support.tables.DelimitedText;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** Reads a whole file before any order is placed, so a file that is refused stores nothing. */
final class OrderFile {
  private static final int MOST_ROWS = 200_000;

  private OrderFile() {}

  static void readInto(Spool spool, Path file) throws IOException {
    try (Table table = open(file)) {
      Layout layout = new Layout(table.header());
      Line above = null;
      int count = 0;
      for (Iterator<Row> rows = table.rows().iterator(); rows.hasNext(); ) {
        if (++count > MOST_ROWS) {
          throw Problems.tooLarge("The file has more than 200,000 rows; split it");
        }
        Line line = layout.read(rows.next());
        if (line.isTotal()) {
          continue;
        }
        if (line.has(Field.REFERENCE)) {
          above = line;
        } else if (above != null && !line.mayContinue(above)) {
          above = null;
        }
        spool.add(above == null ? "row " + line.row() : "#" + above.get(Field.REFERENCE), line);
      }
    }
  }

  private static Table open(Path file) throws IOException {
    byte[] start;
    try (InputStream in = Files.newInputStream(file)) {
      start = Arrays.copyOf(in.readNBytes(8), 8);
    }
    if (ReadableWorkbook.isOLE2Header(start)) {
      throw Table.unreadable(
          "is an old XLS workbook, or has a password; save it as XLSX without one, or as CSV");
    }
    return ReadableWorkbook.isOOXMLZipHeader(start)
        ? Workbook.open(file, Field.allNames())
        : DelimitedText.open(file, Field.allNames());
  }
}
