package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;

import io.sifang.stack.StackException;
import io.sifang.stack.data.Settings;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.postgresql.ds.PGSimpleDataSource;

/** The stack's PostgreSQL as its clients see it, wherever it runs. */
public final class Postgres {
  public static final String PROGRAM = "postgres";
  static final String ADMIN = "postgres";

  /**
   * Durability is left at its defaults: fsync and synchronous commit are on. The default of 128 MB
   * of buffers is less than a minute of a flood, and buffers take memory only once used. The
   * connections are enough for the pools of 16 warehouses.
   */
  static final List<String> OPTIONS =
      List.of("-c", "max_connections=300", "-c", "shared_buffers=512MB");

  private final Settings settings;
  private final int port;

  public Postgres(Settings settings, int port) {
    this.settings = settings;
    this.port = port;
  }

  /** Drops the service's database under whoever is connected, and makes an empty one. */
  public Database recreate(String service) {
    try (Connection admin = connectAsAdmin();
        Statement sql = admin.createStatement()) {
      sql.execute("DROP DATABASE \"%s\" WITH (FORCE)".formatted(databaseOf(service).name()));
    } catch (SQLException e) {
      throw new StackException("Cannot drop the database of " + service, e);
    }
    return databaseOf(service);
  }

  /** The services that have a database. */
  public List<String> services() {
    try (Connection admin = connectAsAdmin();
        Statement sql = admin.createStatement();
        ResultSet rows =
            sql.executeQuery(
                "SELECT datname FROM pg_database WHERE pg_get_userbyid(datdba) = datname"
                    + " AND datname <> current_user ORDER BY 1")) {
      List<String> services = new ArrayList<>();
      while (rows.next()) {
        services.add(rows.getString(1).replace('_', '-'));
      }
      return services;
    } catch (SQLException e) {
      throw new StackException("Cannot list the databases", e);
    }
  }

  public int majorVersion() {
    try (Connection admin = connectAsAdmin()) {
      return admin.getMetaData().getDatabaseMajorVersion();
    } catch (SQLException e) {
      throw new StackException("PostgreSQL does not answer", e);
    }
  }

  /** The service's own database, which only its own role can open. Created on first use. */
  public synchronized Database databaseOf(String service) {
    if (!service.matches("[a-z][a-z0-9-]{0,62}")) {
      throw new StackException("Not a service's name: " + service);
    }
    String name = service.replace('-', '_');
    Database database = new Database(port, name, settings.secret("postgres." + name));
    try (Connection admin = connectAsAdmin();
        Statement sql = admin.createStatement()) {
      if (!exists(admin, "SELECT FROM pg_roles WHERE rolname = ?", name)) {
        sql.execute("CREATE ROLE \"%s\" LOGIN PASSWORD '%s'".formatted(name, database.password()));
      }
      if (!exists(admin, "SELECT FROM pg_database WHERE datname = ?", name)) {
        sql.execute("CREATE DATABASE \"%1$s\" OWNER \"%1$s\"".formatted(name));
      }
      sql.execute("REVOKE ALL ON DATABASE \"%s\" FROM PUBLIC".formatted(name));
      return database;
    } catch (SQLException e) {
      throw new StackException("Cannot create the database of " + service, e);
    }
  }

  int port() {
    return port;
  }

  String adminPassword() {
    return settings.secret("postgres");
  }

  /** It stops on INT, since on TERM it would wait for every client to leave. */
  Program.Traits traits() {
    return new Program.Traits(PROGRAM, this::answers, Signal.INT);
  }

  private boolean answers() throws SQLException {
    try (Connection connection = connectAsAdmin()) {
      return connection.isValid(5);
    }
  }

  /** To the server's own database, which no service uses and no backup holds. */
  public Connection connectAsAdmin() throws SQLException {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl("jdbc:postgresql://%s:%d/postgres?loginTimeout=10".formatted(LOOPBACK, port));
    return source.getConnection(ADMIN, adminPassword());
  }

  private static boolean exists(Connection admin, String query, String name) throws SQLException {
    try (PreparedStatement statement = admin.prepareStatement(query)) {
      statement.setString(1, name);
      return statement.executeQuery().next();
    }
  }
}
