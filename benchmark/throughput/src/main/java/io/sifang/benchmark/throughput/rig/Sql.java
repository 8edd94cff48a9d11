package io.sifang.benchmark.throughput.rig;

import io.sifang.stack.StackException;
import io.sifang.stack.servers.Database;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The benchmark's own connection to one service's database. */
public final class Sql {
  private final Connection connection;

  Sql(Database database) {
    try {
      connection = database.connect();
    } catch (SQLException e) {
      throw new StackException("Cannot connect to " + database.name(), e);
    }
    // The tables outgrow their statistics, and a look at one must stay cheap.
    execute("SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off");
  }

  public void execute(String statement) {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      prepared.execute();
    } catch (SQLException e) {
      throw new StackException(statement, e);
    }
  }

  /** The first column of each row. */
  public List<Object> column(String query, Object... parameters) {
    try (PreparedStatement prepared = connection.prepareStatement(query)) {
      for (int i = 0; i < parameters.length; i++) {
        prepared.setObject(i + 1, parameters[i]);
      }
      List<Object> values = new ArrayList<>();
      ResultSet rows = prepared.executeQuery();
      while (rows.next()) {
        values.add(rows.getObject(1));
      }
      return values;
    } catch (SQLException e) {
      throw new StackException(query, e);
    }
  }

  public long number(String query, Object... parameters) {
    return ((Number) column(query, parameters).get(0)).longValue();
  }
}
