package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.Meaning;
import java.util.Comparator;

/** What one status or refund cell says, and where it stands. */
record Status(Line line, int column, Meaning meaning, String word) {
  static final Comparator<Status> BY_STRICTNESS = Comparator.comparing(Status::meaning);

  static Status of(Line line, Line.Mark mark) {
    return new Status(line, mark.column(), mark.meaning(), mark.word());
  }

  Field field() {
    return line.columns().fieldAt(column);
  }

  String columnName() {
    return line.columns().header().names().get(column);
  }

  Status takenAs(Meaning other) {
    return new Status(line, column, other, word);
  }

  Finding finding() {
    return Finding.of(line, column, meaning.sentence() + ": " + word);
  }
}
