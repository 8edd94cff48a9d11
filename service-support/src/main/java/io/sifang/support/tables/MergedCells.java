package io.sifang.support.tables;

import java.util.HashMap;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * Gives a merged cell's value to each row that it covers. A workbook stores the value in the first
 * row alone, and lists the ranges after the last, so a sheet is read for them first.
 */
final class MergedCells {
  private static final int MAX_RANGES = 1_000_000;

  /** A range is packed into a long as first row, last row and column, so that a million fit. */
  private static final int BITS = 21;

  private static final long MASK = (1L << BITS) - 1;
  private static final long NONE = Long.MAX_VALUE;

  private final Location sheet;
  private final LongStream.Builder ranges = LongStream.builder();
  private final Map<Integer, Span> spanByColumn = new HashMap<>();
  private int count;
  private long next;

  private record Span(Cell cell, int firstRow, int lastRow) {}

  MergedCells(Location sheet) {
    this.sheet = sheet;
  }

  void add(CellRangeAddress range) {
    if (range.getLastRow() > range.getFirstRow()) {
      if (++count > MAX_RANGES) {
        throw sheet.tooLarge();
      }
      long rows = ((range.getFirstRow() + 1L) << BITS) | (range.getLastRow() + 1L);
      ranges.add((rows << BITS) | range.getFirstColumn());
    }
  }

  Workbook.Rows appliedTo(Workbook.Rows rows) {
    PrimitiveIterator.OfLong sorted = ranges.add(NONE).build().sorted().iterator();
    next = sorted.nextLong();
    return () -> {
      Row row = rows.read();
      if (row == null) {
        return null;
      }
      while (next != NONE && next >> (2 * BITS) <= row.number()) {
        begin(next, row);
        next = sorted.nextLong();
      }
      return spanByColumn.isEmpty() ? row : filled(row);
    };
  }

  private void begin(long range, Row row) {
    int firstRow = (int) (range >> (2 * BITS));
    int column = (int) (range & MASK);
    Cell cell = firstRow == row.number() ? row.cell(column) : Cell.EMPTY;
    spanByColumn.put(column, new Span(cell, firstRow, (int) ((range >> BITS) & MASK)));
  }

  private Row filled(Row row) {
    spanByColumn.values().removeIf(span -> span.lastRow < row.number());
    Map<Integer, Span> above = new HashMap<>(spanByColumn);
    above.values().removeIf(span -> span.firstRow == row.number());
    RowBuilder filled = new RowBuilder(sheet.atRow(row.number()));
    for (int column = 0; column < row.cells().size(); column++) {
      if (!above.containsKey(column)) {
        filled.put(column, row.cell(column));
      }
    }
    above.forEach((column, span) -> filled.put(column, span.cell));
    return filled.build(Set.copyOf(above.keySet()));
  }
}
