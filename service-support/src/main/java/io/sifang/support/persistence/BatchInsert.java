package io.sifang.support.persistence;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Inserts any number of rows with one statement, which takes an array for each column. It is
 * defined once, with a line for each column, and kept in a field.
 */
public final class BatchInsert<T> {
  private final String table;
  private final Map<String, Column<T>> columns = new LinkedHashMap<>();
  private String onConflict = "";

  private record Column<T>(
      String expression, @Nullable Function<List<T>, @Nullable Object> argument) {}

  public BatchInsert(String table) {
    this.table = table;
  }

  /** Each row's value is sent as its {@code toString()}, and cast to the SQL type. */
  public BatchInsert<T> column(
      String name, String type, Function<T, ? extends @Nullable Object> value) {
    columns.put(name, new Column<>("unnest(?::" + type + "[])", rows -> valuesOf(rows, value)));
    return this;
  }

  /** A column that no row uses is not sent: {@code unnest} pads a missing array with nulls. */
  private static <T> @Nullable Object valuesOf(
      List<T> rows, Function<T, ? extends @Nullable Object> value) {
    @Nullable String[] values = Sql.column(rows, value);
    return Arrays.stream(values).allMatch(Objects::isNull) ? null : values;
  }

  /** A value that all rows of a batch share, such as its time. It is sent once. */
  public BatchInsert<T> shared(String name, Function<T, Object> value) {
    columns.put(name, new Column<>("?", rows -> value.apply(rows.get(0))));
    return this;
  }

  /** A value that the database computes. */
  public BatchInsert<T> expression(String name, String sql) {
    columns.put(name, new Column<>(sql, null));
    return this;
  }

  /** Overwrites the row that already has the same values in these columns. */
  public BatchInsert<T> replacingBy(String... key) {
    onConflict =
        columns.keySet().stream()
            .filter(name -> !List.of(key).contains(name))
            .map(name -> name + " = excluded." + name)
            .collect(
                joining(", ", " ON CONFLICT (" + String.join(", ", key) + ") DO UPDATE SET ", ""));
    return this;
  }

  public Set<String> columnNames() {
    return Set.copyOf(columns.keySet());
  }

  public void addTo(StatementPipeline pipeline, List<T> rows) {
    if (rows.isEmpty()) {
      return;
    }
    StringJoiner values = new StringJoiner(", ");
    List<@Nullable Object> arguments = new ArrayList<>();
    for (Column<T> column : columns.values()) {
      values.add(column.expression);
      if (column.argument != null) {
        arguments.add(column.argument.apply(rows));
      }
    }
    String names = String.join(", ", columns.keySet());
    pipeline.update(
        "INSERT INTO " + table + " (" + names + ") SELECT " + values + onConflict,
        arguments.toArray());
  }
}
