package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;

/** One service's database. Its owning role has the same name. */
public record Database(int port, String name, String password) {

  public String jdbcUrl() {
    return "jdbc:postgresql://%s:%d/%s".formatted(LOOPBACK, port, name);
  }

  /** The form that psql takes. */
  public String url() {
    return "postgresql://%s:%s@%s:%d/%s".formatted(name, password, LOOPBACK, port, name);
  }
}
