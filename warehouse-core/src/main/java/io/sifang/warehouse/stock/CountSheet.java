package io.sifang.warehouse.stock;

import io.sifang.support.input.Checks;
import io.sifang.support.problems.FieldError;
import io.sifang.support.problems.Problems;
import io.sifang.support.tables.DelimitedText;
import io.sifang.support.tables.Header;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads counts from delimited text with the columns sku and onHand. One bad row refuses all. */
final class CountSheet {
  private static final List<String> SKU = List.of("sku", "商家编码", "货号");
  private static final List<String> ON_HAND = List.of("onHand", "on_hand", "on hand", "库存", "库存数量");

  /** As a spreadsheet shows 1200: 1200, 1200.0, 1200.00. In 1.200 or 1,200 the mark is in doubt. */
  private static final Pattern WHOLE = Pattern.compile("[0-9]{1,10}([.,]00?)?");

  private static final Pattern ROUNDED = Pattern.compile("[0-9][.,][0-9]+E\\+[0-9]+");

  private CountSheet() {}

  static List<Count> read(Path file, Checks checks) {
    List<String> names = Stream.concat(SKU.stream(), ON_HAND.stream()).toList();
    try (Table table = DelimitedText.open(file, names)) {
      int sku = columnOf(table.header(), SKU);
      int onHand = columnOf(table.header(), ON_HAND);
      List<Count> counts = new ArrayList<>();
      List<FieldError> errors = new ArrayList<>();
      table
          .rows()
          .limit(Counts.MOST + 1)
          .forEach(
              row -> {
                Count count = new Count(row.cell(sku), numberIn(row, onHand));
                counts.add(count);
                String at = "/rows/" + row.number();
                checks
                    .errorsIn(count)
                    .forEach(
                        each -> errors.add(new FieldError(at + each.pointer(), each.detail())));
                if (ROUNDED.matcher(count.sku()).matches()) {
                  errors.add(
                      new FieldError(
                          at + "/sku", "was rounded by a spreadsheet; format it as text"));
                }
              });
      if (!errors.isEmpty()) {
        throw Problems.invalid(errors);
      }
      return counts;
    }
  }

  /** What is not a plain whole number is given as -1, which no count may be. */
  private static long numberIn(Row row, int column) {
    String cell = row.cell(column);
    return WHOLE.matcher(cell).matches() ? new BigDecimal(cell.replace(',', '.')).longValue() : -1;
  }

  private static int columnOf(Header header, List<String> names) {
    return names.stream()
        .mapToInt(header::indexOf)
        .filter(index -> index >= 0)
        .findFirst()
        .orElseThrow(() -> Table.unreadable("has no column named " + names.get(0)));
  }
}
