package io.sifang.support.tables;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The row that names a table's columns.
 *
 * @param known how many of the expected names it has
 */
public record Header(int rowNumber, List<String> names, long known) {
  /** How far down a header may stand, below titles and empty rows. */
  static final int DEEPEST = 50;

  /** The first of the rows that has the most of the expected names. */
  static Header among(List<Row> top, Collection<String> expected) {
    Set<String> wanted = expected.stream().map(Cells::folded).collect(toSet());
    Header best = new Header(0, List.of(), 0);
    for (Row row : top) {
      List<String> names =
          IntStream.range(0, row.cells().size()).mapToObj(row::cell).map(Cells::folded).toList();
      long known = names.stream().distinct().filter(wanted::contains).count();
      if (known > best.known) {
        best = new Header(row.number(), names, known);
      }
    }
    return best;
  }

  /** Where the column of this name is, in any letter case; -1 if there is none. */
  public int indexOf(String name) {
    String folded = Cells.folded(name);
    int index = names.indexOf(folded);
    if (index != names.lastIndexOf(folded)) {
      throw Table.unreadable("has two columns named " + name + "; remove or rename one");
    }
    return index;
  }

  /** Text with an unquoted delimiter has spilt over, so the row's cells are not what they seem. */
  public boolean isOverflowedBy(Row row) {
    return IntStream.range(names.size(), row.cells().size()).anyMatch(i -> !row.cell(i).isEmpty());
  }

  /** Files that were pasted together repeat their header. */
  boolean isRepeatedBy(Row row) {
    return row.cells().size() >= names.size()
        && IntStream.range(0, names.size())
            .allMatch(i -> names.get(i).equals(Cells.folded(row.cell(i))));
  }
}
