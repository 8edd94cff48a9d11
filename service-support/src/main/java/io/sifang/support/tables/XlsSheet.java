package io.sifang.support.tables;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.jspecify.annotations.Nullable;

/** The rows of one XLS sheet. */
final class XlsSheet {
  private final XlsWorkbook book;
  private final Location sheet;
  private final RecordInputStream records;
  private final Deque<Placed> unread = new ArrayDeque<>();

  /** A chart lies inside its sheet as a section of its own, with cells that are not the sheet's. */
  private int openSections = 1;

  private record Placed(int row, int column, Cell cell) {}

  private XlsSheet(XlsWorkbook book, Location sheet, int position) throws IOException {
    this.book = book;
    this.sheet = sheet;
    this.records = book.recordsFrom(position);
  }

  static Workbook.Rows rows(XlsWorkbook book, Location sheet, int position) throws IOException {
    MergedCells merged = new MergedCells(sheet);
    for (XlsSheet ranges = new XlsSheet(book, sheet, position); ranges.nextRecord(); ) {
      if (ranges.records.getSid() == MergeCellsRecord.sid) {
        MergeCellsRecord list = new MergeCellsRecord(ranges.records);
        for (int i = 0; i < list.getNumAreas(); i++) {
          merged.add(list.getAreaAt(i));
        }
      }
    }
    return merged.appliedTo(new XlsSheet(book, sheet, position)::nextRow);
  }

  private boolean nextRecord() throws IOException {
    while (openSections > 0) {
      if (!XlsWorkbook.advance(records)) {
        throw new IOException("The sheet is cut off");
      } else if (records.getSid() == BOFRecord.sid) {
        openSections++;
      } else if (records.getSid() == EOFRecord.sid) {
        openSections--;
      } else if (openSections == 1) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Row nextRow() throws IOException {
    if (!hasCell()) {
      return null;
    }
    int number = unread.getFirst().row;
    RowBuilder row = new RowBuilder(sheet.atRow(number));
    while (hasCell() && unread.getFirst().row <= number) {
      Placed next = unread.removeFirst();
      if (next.row < number) {
        throw new IOException("The cells are not in the order of their rows");
      }
      row.put(next.column, next.cell);
    }
    return row.build(Set.of());
  }

  private boolean hasCell() throws IOException {
    while (unread.isEmpty() && nextRecord()) {
      switch (records.getSid()) {
        case LabelSSTRecord.sid -> {
          LabelSSTRecord label = new LabelSSTRecord(records);
          add(label, text(book.sharedString(label.getSSTIndex())));
        }
        case LabelRecord.sid -> {
          LabelRecord label = new LabelRecord(records);
          add(label, text(label.getValue()));
        }
        case NumberRecord.sid -> add(new NumberRecord(records));
        case RKRecord.sid -> add(RecordFactory.convertToNumberRecord(new RKRecord(records)));
        case MulRKRecord.sid -> {
          for (NumberRecord number : RecordFactory.convertRKRecords(new MulRKRecord(records))) {
            add(number);
          }
        }
        case BoolErrRecord.sid -> {
          BoolErrRecord cell = new BoolErrRecord(records);
          add(cell, cell.isError() ? error(cell.getErrorValue()) : truth(cell.getBooleanValue()));
        }
        case FormulaRecord.sid -> {
          FormulaRecord formula = new FormulaRecord(records);
          add(formula, resultOf(formula));
        }
        default -> {}
      }
    }
    return !unread.isEmpty();
  }

  private Cell resultOf(FormulaRecord formula) throws IOException {
    if (formula.hasCachedResultString()) {
      while (nextRecord()) {
        if (records.getSid() == StringRecord.sid) {
          return text(new StringRecord(records).getString());
        }
      }
      throw new IOException("A formula lacks its text");
    }
    return switch (formula.getCachedResultTypeEnum()) {
      case NUMERIC ->
          formula.isCalcOnLoad() && formula.getValue() == 0
              ? Cell.UNCALCULATED
              : number(formula, formula.getValue());
      case BOOLEAN -> truth(formula.getCachedBooleanValue());
      case ERROR -> error(formula.getCachedErrorValue());
      default -> Cell.EMPTY;
    };
  }

  private void add(NumberRecord number) {
    add(number, number(number, number.getValue()));
  }

  private void add(CellValueRecordInterface at, Cell cell) {
    unread.add(new Placed(at.getRow() + 1, at.getColumn(), cell));
  }

  private Cell number(CellValueRecordInterface at, double value) {
    return Cell.number(NumberToTextConverter.toText(value), book.formatOf(at.getXFIndex()));
  }

  private static Cell truth(boolean value) {
    return text(value ? "TRUE" : "FALSE");
  }

  private static Cell error(int code) {
    return text(FormulaError.forInt(code).getString());
  }

  private static Cell text(String text) {
    return Cell.of(Cell.Kind.TEXT, text);
  }
}
