package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Sifang;
import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.network.Link;
import io.sifang.stack.programs.Program;
import io.sifang.stack.servers.Database;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** The order service and east, each with a breakable link to its database and to the broker. */
final class Breakable implements AutoCloseable {
  final Sifang sifang = new Sifang("faults", List.of(), List.of());
  final Part orders = add(Service.orders());
  final Part east = add(Service.warehouse("east"));

  record Part(Program program, Api api, Database store, Link database, Link broker) {
    /** Straight to the database, past the link. */
    java.sql.Connection sql() throws SQLException {
      return DriverManager.getConnection(store.jdbcUrl(), store.name(), store.password());
    }

    /** Takes a lock, and keeps it until the connection is closed. */
    java.sql.Connection holding(String lock) throws SQLException {
      java.sql.Connection connection = sql();
      connection.setAutoCommit(false);
      try (Statement statement = connection.createStatement()) {
        statement.execute(lock);
      }
      return connection;
    }

    long logLinesWith(String text) throws IOException {
      return Files.readAllLines(program.log()).stream().filter(line -> line.contains(text)).count();
    }

    void awaitReadiness(int status) {
      eventually().until(() -> api.get("/q/health/ready").status() == status);
    }
  }

  private Part add(Service service) {
    Servers servers = sifang.stack().servers();
    Database store = servers.databaseOf(service.database());
    Link database = new Link(List.of(store.port()));
    Link broker = new Link(List.of(URI.create(servers.amqpUrl()).getPort()));
    String url = new Database(database.port(), store.name(), store.password()).jdbcUrl();
    Service linked =
        service
            .with("QUARKUS_DATASOURCE_JDBC_URL", url)
            .with("RABBITMQ_PORT", "" + broker.port())
            // Else a pooled connection that one test has cut may give the next test a 503.
            .with("QUARKUS_DATASOURCE_JDBC_FOREGROUND_VALIDATION_INTERVAL", "1ms");
    Program program = sifang.stack().add(linked).start();
    return new Part(program, sifang.operatorAt(service.name()), store, database, broker);
  }

  /** A channel on a connection of its own, past the links. */
  Channel openChannel() throws Exception {
    ConnectionFactory factory = new ConnectionFactory();
    factory.setUri(sifang.stack().servers().amqpUrl());
    factory.setAutomaticRecoveryEnabled(false);
    Connection connection = factory.newConnection();
    return connection.createChannel();
  }

  @Override
  public void close() throws IOException {
    sifang.close();
  }
}
