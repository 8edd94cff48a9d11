package io.sifang.order.imports;

import java.util.Map;
import java.util.Optional;

/**
 * One row, by what its cells mean.
 *
 * @param values the filled cells only
 * @param fault why the cells cannot be trusted to be in their columns
 */
record Line(int row, Map<Field, String> values, Optional<String> fault) {
  String get(Field field) {
    return values.getOrDefault(field, "");
  }

  boolean has(Field field) {
    return values.containsKey(field);
  }

  /** Whether it is the sum below the orders. */
  boolean isTotal() {
    return !has(Field.SKU)
        && values.values().stream().anyMatch(cell -> cell.matches("(?i)(total|合计|总计)[:：]?"));
  }

  /**
   * Whether this row, which has no order number, looks like a further item of the order above, as
   * merged cells leave it. That order must then not go out without it.
   */
  boolean mayContinue(Line above) {
    return has(Field.SKU) && (!has(Field.NAME) || get(Field.NAME).equals(above.get(Field.NAME)));
  }
}
