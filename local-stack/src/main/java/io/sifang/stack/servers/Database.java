package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;

import io.sifang.stack.StackException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;

/** One service's database. Its owning role has the same name. */
public record Database(int port, String name, String password) {

  /** A query for the tables in which any column of any row has a text, also as UTF-8 bytes. */
  public static final String TABLES_WITH_TEXT =
      """
      SELECT tablename FROM (SELECT * FROM pg_tables WHERE schemaname = 'public' OFFSET 0) own,
        (SELECT ?::text AS wanted) given
      WHERE '' <> query_to_xml(format(
        'SELECT true AS found FROM %I.%I t WHERE strpos(t::text, %L) + strpos(t::text, %L) > 0 LIMIT 1',
        schemaname, tablename, wanted, encode(convert_to(wanted, 'UTF8'), 'hex')), false, true, '')::text
      """;

  public String jdbcUrl() {
    return "jdbc:postgresql://%s:%d/%s".formatted(LOOPBACK, port, name);
  }

  /** As the owning role. */
  public Connection connect() throws SQLException {
    return DriverManager.getConnection(jdbcUrl(), name, password);
  }

  /**
   * Makes its service take the data for a restored backup of that time. The data of release 0.1.0
   * has no epoch, so it gets a table that a migration reads.
   */
  public void markAsRestored(Instant takenAt) {
    try (Connection connection = connect();
        Statement sql = connection.createStatement()) {
      sql.execute(
          """
          DO $$ BEGIN
            IF to_regclass('epoch') IS NOT NULL THEN
              UPDATE epoch SET home = 'a backup', run = 'a backup';
            ELSIF to_regclass('flyway_schema_history') IS NOT NULL THEN
              CREATE TABLE IF NOT EXISTS restored_backup AS SELECT timestamptz '%s' AS taken_at;
            END IF;
          END $$
          """
              .formatted(takenAt));
    } catch (SQLException e) {
      throw new StackException("Cannot mark %s as restored".formatted(name), e);
    }
  }

  /** The form that psql takes. */
  public String url() {
    return "postgresql://%s:%s@%s:%d/%s".formatted(name, password, LOOPBACK, port, name);
  }
}
