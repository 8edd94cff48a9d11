package io.sifang.order.imports;

import io.sifang.model.Skus;
import io.sifang.order.imports.layouts.Field;
import io.sifang.support.text.Phrase;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Detects overlapping exports that were pasted under one header. Without line numbers, nothing
 * tells whether such a row is the same line again or a further one, so a person must say.
 */
final class RepeatedRows {

  /** The tables with a quantity above one, which therefore have no row for each unit. */
  private final BitSet withQuantities = new BitSet();

  /** To be called for every row of the upload, before any order is checked. */
  void note(ParsedRow row) {
    if (row.quantity().filter(units -> units > 1).isPresent()) {
      withQuantities.set(row.table());
    }
  }

  /** Finds the first of an order's rows that may be a copy of an earlier one. */
  Optional<Finding> among(List<ParsedRow> rows) {
    if (rows.size() == 1) {
      return Optional.empty();
    }
    Map<String, ParsedRow> firstWithGoods = new HashMap<>();
    ParsedRow first = rows.get(0);
    ParsedRow above = first;
    int startOfBlock = first.row();
    for (ParsedRow row : rows) {
      if (row.table() != above.table()) {
        firstWithGoods.clear();
        first = row;
        startOfBlock = row.row();
      } else if (row.row() > above.row() + 1) {
        startOfBlock = row.row();
      }
      if (row.columns().hasGoods() && !row.has(Field.LINE_NUMBER) && !row.isMergedWithAbove()) {
        ParsedRow earlier =
            firstWithGoods.putIfAbsent(Skus.fold(row.sku()) + "\n" + row.quantity(), row);
        if (earlier != null && (earlier.row() < startOfBlock || isCopy(row, first, above))) {
          return Optional.of(
              Finding.of(
                  row, ParsedRow.NO_COLUMN, Phrase.of(m -> m.rowRepeats(earlier.seenFrom(row)))));
        }
      }
      above = row;
    }
    return Optional.empty();
  }

  /** A shop's own file may have a row for each unit, where a marketplace writes a quantity. */
  private boolean isCopy(ParsedRow row, ParsedRow first, ParsedRow above) {
    return row.cellsHash() == above.cellsHash()
        ? row.columns().isOfAMarketplace() || withQuantities.get(row.table())
        : row.cellsHash() == first.cellsHash();
  }
}
