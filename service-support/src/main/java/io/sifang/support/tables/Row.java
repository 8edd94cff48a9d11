package io.sifang.support.tables;

import java.util.List;

/**
 * One row of a file.
 *
 * @param number as a spreadsheet shows it, from 1
 */
public record Row(int number, List<String> cells) {
  /** The cell's text without its spreadsheet armour; empty where the row has no such cell. */
  public String cell(int index) {
    return index < 0 || index >= cells.size() ? "" : Cells.plain(cells.get(index));
  }

  boolean isEmpty() {
    return cells.stream().allMatch(cell -> Cells.plain(cell).isEmpty());
  }
}
