package io.sifang.support.database;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/** Runs a statement, inside the current transaction if there is one. */
@Singleton
public class Sql {
  private final DataSource database;
  private final ThreadLocal<@Nullable HeldWrites> held = new ThreadLocal<>();

  Sql(DataSource database) {
    this.database = database;
  }

  private static final class HeldWrites {
    final List<String> statements = new ArrayList<>();
    final List<@Nullable Object> arguments = new ArrayList<>();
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

  /**
   * A select list that turns one {@link #column} for each of these types into rows. The same in a
   * FROM clause would first copy each column into a store of its own.
   */
  public static String rowsOf(String types) {
    return "unnest(?::" + types.replace(" ", "[]), unnest(?::") + "[])";
  }

  public static @Nullable Instant instantOf(@Nullable Timestamp time) {
    return time == null ? null : time.toInstant();
  }

  /**
   * Runs work whose {@link #write}s travel together: ahead of its next other statement, or at its
   * end. On a busy machine each round trip waits twice for a core, which takes longer than the
   * statement does. The work must not expect Hibernate to see what it has written.
   */
  public <T> T inFewTrips(Supplier<T> work) {
    if (held.get() != null) {
      return work.get();
    }
    held.set(new HeldWrites());
    try {
      T result = work.get();
      sendHeld();
      return result;
    } finally {
      held.remove();
    }
  }

  /** An update whose count is of no interest, so that {@link #inFewTrips} can hold it back. */
  public void write(String sql, @Nullable Object... arguments) {
    HeldWrites writes = held.get();
    if (writes == null) {
      execute(sql, arguments);
    } else {
      writes.statements.add(sql);
      writes.arguments.addAll(Arrays.asList(arguments));
    }
  }

  /** Returns how many rows the statement changed. */
  public int update(String sql, @Nullable Object... arguments) {
    sendHeld();
    return execute(sql, arguments);
  }

  private void sendHeld() {
    HeldWrites writes = held.get();
    if (writes != null && !writes.statements.isEmpty()) {
      held.set(new HeldWrites());
      execute(String.join(";", writes.statements), writes.arguments.toArray());
    }
  }

  private int execute(String sql, @Nullable Object[] arguments) {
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
   * For a join with a table that may grow fast, or a filter whose values differ in rarity. A cached
   * plan that was made while the table was tiny, or for the common value, reads all of it.
   */
  public <T> List<T> queryPlannedAfresh(String sql, Row<T> row, @Nullable Object... arguments) {
    return query(sql, true, row, arguments);
  }

  private <T> List<T> query(String sql, boolean afresh, Row<T> row, @Nullable Object[] arguments) {
    sendHeld();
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
