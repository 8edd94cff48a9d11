package io.sifang.support.tables;

import io.sifang.support.problems.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A header and the rows below it, which can be read once. Empty rows are left out. */
public record Table(Header header, Stream<Row> rows) implements AutoCloseable {
  /** Finds the header by the column names that the caller knows. */
  public static Table of(Stream<Row> all, Collection<String> expected) {
    try {
      Iterator<Row> source = all.iterator();
      List<Row> top = new ArrayList<>();
      while (top.size() < Header.DEEPEST && source.hasNext()) {
        top.add(source.next());
      }
      Header header = Header.among(top, expected);
      Stream<Row> rest =
          Stream.generate(() -> source.hasNext() ? source.next() : null)
              .takeWhile(Objects::nonNull);
      return new Table(
          header,
          Stream.concat(top.stream(), rest)
              .filter(row -> row.number() > header.rowNumber())
              .filter(row -> !row.isEmpty() && !header.isRepeatedBy(row))
              .onClose(all::close));
    } catch (RuntimeException failure) {
      all.close();
      throw failure;
    }
  }

  /** The 422 for a file as a whole. The fault continues the words "The body". */
  public static RuntimeException unreadable(String fault) {
    return Problems.invalid("", fault);
  }

  @Override
  public void close() {
    rows.close();
  }
}
