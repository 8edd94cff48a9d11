package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** One service's database. Its owning role has the same name. */
public record Database(int port, String name, String password) {

  public String jdbcUrl() {
    return "jdbc:postgresql://%s:%d/%s".formatted(LOOPBACK, port, name);
  }

  /** As the owning role. */
  public Connection connect() throws SQLException {
    return DriverManager.getConnection(jdbcUrl(), name, password);
  }

  /** The form that psql takes. */
  public String url() {
    return "postgresql://%s:%s@%s:%d/%s".formatted(name, password, LOOPBACK, port, name);
  }
}
