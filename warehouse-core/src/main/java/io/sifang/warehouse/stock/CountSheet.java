package io.sifang.warehouse.stock;

import io.sifang.support.input.Checks;
import io.sifang.support.problems.FieldError;
import io.sifang.support.problems.Problems;
import io.sifang.support.tables.Cells;
import io.sifang.support.tables.DelimitedText;
import io.sifang.support.tables.Header;
import io.sifang.support.tables.Row;
import io.sifang.support.tables.Table;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads counts from delimited text with the columns sku and onHand. One bad row refuses all. */
final class CountSheet {
  private static final List<String> SKU = List.of("sku", "商家编码", "货号");
  private static final List<String> ON_HAND = List.of("onHand", "on_hand", "on hand", "库存", "库存数量");

  /** As a spreadsheet shows 1200: 1200, 1200.0, 1200.00. In 1.200 or 1,200 the mark is in doubt. */
  private static final Pattern WHOLE = Pattern.compile("[0-9]{1,10}([.,]00?)?");

  private CountSheet() {}

  static List<Count> read(Path file, Checks checks) {
    List<String> names = Stream.concat(SKU.stream(), ON_HAND.stream()).toList();
    try (Table table = DelimitedText.open(file, names)) {
      int sku = columnOf(table.header(), SKU);
      int onHand = columnOf(table.header(), ON_HAND);
      return table
          .rows()
          .limit(Counts.MOST + 1)
          .map(row -> countIn(row, table.header(), row.cell(sku), row.cell(onHand), checks))
          .toList();
    }
  }

  private static Count countIn(Row row, Header header, String sku, String onHand, Checks checks) {
    String at = "/rows/" + row.number();
    if (header.isOverflowedBy(row)) {
      throw Problems.invalid(at, "has more cells than the header; write 1200, and not 1,200");
    } else if (Cells.isRounded(sku)) {
      throw Problems.invalid(at + "/sku", "was rounded by a spreadsheet; keep the column as text");
    } else if (!WHOLE.matcher(onHand).matches()) {
      throw Problems.invalid(
          at + "/onHand", "must be a whole number of plain digits, such as 1200");
    }
    Count count = new Count(sku, new BigDecimal(onHand.replace(',', '.')).longValue());
    List<FieldError> errors = checks.errorsIn(count);
    if (!errors.isEmpty()) {
      throw Problems.invalid(at + errors.get(0).pointer(), errors.get(0).detail());
    }
    return count;
  }

  private static int columnOf(Header header, List<String> names) {
    return names.stream()
        .mapToInt(header::indexOf)
        .filter(index -> index >= 0)
        .findFirst()
        .orElseThrow(() -> Table.unreadable("has no column named " + names.get(0)));
  }
}
