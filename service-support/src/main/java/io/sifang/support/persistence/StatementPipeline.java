package io.sifang.support.persistence;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Statements that go to the database in one round trip. PostgreSQL runs them in order, each with a
 * snapshot of its own, so a query behind a lock sees what the lock's last holder has committed.
 *
 * <p>Only the last statement may return many rows. An earlier one could fill the socket while the
 * rest is still being sent, and both sides would wait.
 */
public final class StatementPipeline {
  private final DataSource database;
  private final DatabaseFaults faults;
  private final List<String> statements = new ArrayList<>();
  private final List<@Nullable Object> arguments = new ArrayList<>();
  private final List<Result<?>> results = new ArrayList<>();

  private interface ResultReader<T> {
    T read(Statement executed) throws SQLException;
  }

  private static final class Result<T> implements Supplier<T> {
    private final ResultReader<T> reader;
    private @Nullable T value;

    Result(ResultReader<T> reader) {
      this.reader = reader;
    }

    void readFrom(Statement executed) throws SQLException {
      value = reader.read(executed);
    }

    @Override
    public T get() {
      return requireNonNull(value, "The pipeline has not been executed");
    }
  }

  StatementPipeline(DataSource database, DatabaseFaults faults) {
    this.database = database;
    this.faults = faults;
  }

  /** The number of changed rows is available after {@link #execute}. */
  public Supplier<Integer> update(String sql, @Nullable Object... values) {
    return add(sql, values, Statement::getUpdateCount);
  }

  /** The rows are available after {@link #execute}. */
  public <T> Supplier<List<T>> query(String sql, Sql.Row<T> row, @Nullable Object... values) {
    return add(sql, values, executed -> rowsOf(executed, row));
  }

  public <T> Supplier<List<T>> query(Query<T> query) {
    return query(query.sql(), query.row(), query.arguments().toArray());
  }

  /** Runs the statements, inside the current transaction if there is one. */
  public void execute() {
    if (statements.isEmpty()) {
      return;
    }
    try (Connection connection = database.getConnection();
        PreparedStatement statement = connection.prepareStatement(String.join(";", statements))) {
      bind(statement);
      statement.execute();
      for (Result<?> result : results) {
        result.readFrom(statement);
        statement.getMoreResults();
      }
    } catch (SQLException e) {
      PersistenceException failure = new PersistenceException(e);
      faults.report(failure);
      throw failure;
    }
  }

  private <T> Supplier<T> add(String sql, @Nullable Object[] values, ResultReader<T> reader) {
    Result<T> result = new Result<>(reader);
    statements.add(sql);
    arguments.addAll(Arrays.asList(values));
    results.add(result);
    return result;
  }

  private void bind(PreparedStatement statement) throws SQLException {
    for (int i = 0; i < arguments.size(); i++) {
      Object argument = arguments.get(i);
      statement.setObject(
          i + 1, argument instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : argument);
    }
  }

  private static <T> List<T> rowsOf(Statement executed, Sql.Row<T> row) throws SQLException {
    List<T> rows = new ArrayList<>();
    try (ResultSet result = executed.getResultSet()) {
      while (result.next()) {
        rows.add(row.read(result));
      }
    }
    return rows;
  }
}
