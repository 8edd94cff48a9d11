package io.sifang.support.database;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/** Runs a statement, inside the current transaction if there is one. */
@Singleton
public class Sql {
  private final DataSource database;

  Sql(DataSource database) {
    this.database = database;
  }

  /** Reads one row of a result. */
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** One value of each row, as a text array that {@code unnest(?::type[])} turns into a column. */
  public static <T> @Nullable String[] column(
      Collection<T> rows, Function<T, ? extends @Nullable Object> value) {
    @Nullable String[] column = new String[rows.size()];
    int next = 0;
    for (T row : rows) {
      column[next++] = Objects.toString(value.apply(row), null);
    }
    return column;
  }

  /** Returns how many rows the statement changed. */
  public int update(String sql, @Nullable Object... arguments) {
    try (Connection connection = database.getConnection();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, arguments);
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw new PersistenceException(e);
    }
  }

  public <T> List<T> query(String sql, Row<T> row, @Nullable Object... arguments) {
    return query(sql, false, row, arguments);
  }

  /**
   * For a join with a table that may grow fast. A cached plan that was made while it was tiny reads
   * all of it, until the table is next analysed.
   */
  public <T> List<T> queryPlannedAfresh(String sql, Row<T> row, @Nullable Object... arguments) {
    return query(sql, true, row, arguments);
  }

  private <T> List<T> query(String sql, boolean afresh, Row<T> row, @Nullable Object[] arguments) {
    try (Connection connection = database.getConnection();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      if (afresh) {
        statement.unwrap(PGStatement.class).setPrepareThreshold(0);
      }
      bind(statement, arguments);
      List<T> rows = new ArrayList<>();
      try (ResultSet result = statement.executeQuery()) {
        while (result.next()) {
          rows.add(row.read(result));
        }
      }
      return rows;
    } catch (SQLException e) {
      throw new PersistenceException(e);
    }
  }

  /** For a statement that always gives exactly one row. */
  public <T> T one(String sql, Row<T> row, @Nullable Object... arguments) {
    return query(sql, row, arguments).get(0);
  }

  private static void bind(PreparedStatement statement, @Nullable Object[] arguments)
      throws SQLException {
    for (int i = 0; i < arguments.length; i++) {
      Object argument = arguments[i];
      statement.setObject(
          i + 1, argument instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : argument);
    }
  }
}
