package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Columns;
import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.ShopMapping;
import io.sifang.order.imports.layouts.Vocabulary;
import io.sifang.support.tables.Header;
import io.sifang.support.tables.Location;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import io.sifang.support.tables.TableFile;
import io.sifang.support.web.problems.Problems;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads all files of an upload before any order is placed, so a refusal has stored nothing. */
final class OrderFiles {
  private static final int MAX_ROWS = 200_000;
  private static final int MAX_HEADERS = 100;
  private static final int MAX_HEADER_CHARACTERS = 1_000_000;
  private static final int CELLS_OF_AN_ORDER = 6;
  private static final Pattern MOBILE = Pattern.compile("(\\+?86)?1[3-9]\\d{9}(\\D?\\d{4})?");

  private final ShopMapping mapping;
  private final Vocabulary vocabulary;
  private final TempRowStore rowStore;
  private final Consumer<ParsedRow> listener;
  private final Map<Header, Columns> columnsByHeader = new LinkedHashMap<>();

  /** Those of the file that is being read. */
  private final Set<Columns> inFile = new LinkedHashSet<>();

  private int tables;
  private int rows;
  private int headerCharacters;

  private OrderFiles(ShopMapping mapping, TempRowStore rowStore, Consumer<ParsedRow> listener) {
    this.mapping = mapping;
    this.vocabulary = new Vocabulary(mapping);
    this.rowStore = rowStore;
    this.listener = listener;
  }

  /** Gives each row to the store and the listener, and tells how each table was read. */
  static List<TableView> read(
      List<TableFile> files,
      ShopMapping mapping,
      TempRowStore rowStore,
      Consumer<ParsedRow> listener)
      throws IOException {
    OrderFiles reader = new OrderFiles(mapping, rowStore, listener);
    for (TableFile file : files) {
      reader.read(file);
    }
    reader.requireBothHalves();
    return reader.columnsByHeader.values().stream().map(TableView::of).toList();
  }

  private void read(TableFile file) throws IOException {
    inFile.clear();
    file.read(Columns.knownNames(mapping), this::read);
    if (inFile.stream().noneMatch(Columns::isUsable)) {
      throw inFile.stream()
          .min(Comparator.comparingInt(columns -> columns.missing().size()))
          .map(MissingColumns::in)
          .orElseGet(() -> file.location().refusal(m -> m.fileIsEmpty()));
    }
  }

  private void read(Table table) {
    Columns columns = columnsByHeader.computeIfAbsent(table.header(), this::columnsOf);
    if (columns.isUsable()) {
      RowParser reader = new RowParser(columns, ++tables, vocabulary);
      ParsedRow above = null;
      while (table.rows().hasNext()) {
        above = keep(table.rows().next(), reader, above);
      }
    } else if (isAnOrder(table.header())
        || (table.rows().hasNext() && (columns.looksLikeOrders() || isBelowOrders(columns)))) {
      throw MissingColumns.in(columns);
    }
    inFile.add(columns);
  }

  private Columns columnsOf(Header header) {
    headerCharacters += header.names().stream().mapToInt(name -> name.length() + 1).sum();
    if (columnsByHeader.size() == MAX_HEADERS || headerCharacters > MAX_HEADER_CHARACTERS) {
      throw Problems.tooLarge(m -> m.tooManyHeaders());
    }
    return Columns.of(header, mapping);
  }

  /** A sheet that continues another may have no header, and its first order is taken for one. */
  private static boolean isAnOrder(Header header) {
    return header.names().stream().filter(name -> !name.isEmpty()).count() >= CELLS_OF_AN_ORDER
        && header.matching(MOBILE).findAny().isPresent();
  }

  private boolean isBelowOrders(Columns columns) {
    Location sheet = columns.header().location();
    return inFile.stream()
        .anyMatch(above -> above.isUsable() && above.header().location().equals(sheet));
  }

  /** Gives the line whose order the next row may continue. */
  private @Nullable ParsedRow keep(Row row, RowParser reader, @Nullable ParsedRow above) {
    if (++rows > MAX_ROWS) {
      throw Problems.tooLarge(m -> m.tooManyRows());
    }
    ParsedRow line = reader.read(row);
    if (isTotal(line, row)) {
      return above;
    }
    ParsedRow numbered =
        line.has(Field.REFERENCE) ? line : above != null && line.mayContinue(above) ? above : null;
    rowStore.add(numbered == null ? "row " + rows : "#" + numbered.get(Field.REFERENCE), line);
    listener.accept(line);
    return numbered;
  }

  /** A row of totals may have a sum in any column, also in that of the phones. */
  private static boolean isTotal(ParsedRow line, Row row) {
    boolean lacksSku = line.columns().hasGoods() && line.sku().isEmpty();
    return (line.has(Field.REFERENCE) && !lacksSku)
        ? !line.has(Field.NAME) && row.cell(line.columnOf(Field.REFERENCE)).saysTotal()
        : row.saysTotal();
  }

  /** Taobao exports recipients and goods in separate reports, and an upload needs both. */
  private void requireBothHalves() {
    List<Columns> usable = columnsByHeader.values().stream().filter(Columns::isUsable).toList();
    if (usable.stream().noneMatch(Columns::hasGoods)
        || usable.stream().noneMatch(Columns::hasRecipients)) {
      throw MissingColumns.in(usable.get(0));
    }
  }
}
