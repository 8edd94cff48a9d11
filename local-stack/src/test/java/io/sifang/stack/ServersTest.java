package io.sifang.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sifang.stack.backup.CopyDetector;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.programs.Command;
import io.sifang.stack.programs.Polling;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import io.sifang.stack.servers.Database;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServersTest {
  private static Path directory;
  private static Servers servers;

  /** The parent is closed to other users, and the path is too long for a Unix socket. */
  @BeforeAll
  static void startInAnAwkwardDirectory(@TempDir Path parent) {
    directory = parent.resolve("Li's data 数据 " + "x".repeat(110));
    servers = new Servers(DataDirectory.at(directory), false).start();
  }

  @AfterAll
  static void stop() {
    servers.close();
    assertThat(servers.programs()).noneMatch(Program::isReady);
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  @Test
  void postgresIsDurableAndHasRoomForEveryService() throws SQLException {
    Database database = servers.databaseOf("order-service");

    assertThat(ask(database, "SHOW fsync")).isEqualTo("on");
    assertThat(ask(database, "SHOW server_encoding")).isEqualTo("UTF8");
    assertThat(ask(database, "SHOW max_connections")).isEqualTo("300");
  }

  @Test
  void aServiceCannotOpenAnotherServicesDatabase() {
    Database east = servers.databaseOf("warehouse-east");
    Database west = servers.databaseOf("warehouse-west");

    assertThatThrownBy(
            () -> DriverManager.getConnection(west.jdbcUrl(), east.name(), east.password()))
        .hasMessageContaining("permission denied");
  }

  @Test
  void aWrongPasswordIsRefused() {
    Database east = servers.databaseOf("warehouse-east");

    assertThatThrownBy(() -> DriverManager.getConnection(east.jdbcUrl(), "postgres", "postgres"))
        .hasMessageContaining("password authentication failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgres", "rabbitmq"})
  void aKilledServerStartsAgainOnItsPort(String name) {
    Program server = servers.program(name);

    server.signal(Signal.KILL);
    assertThat(Polling.await(Duration.ofSeconds(30), server::hasDied)).isTrue();

    // PostgreSQL refuses to start until the last backend of its previous life has gone.
    assertThat(Polling.await(Duration.ofMinutes(2), () -> server.start().isReady())).isTrue();
  }

  @Test
  void aLaterStartOnTheSameDirectoryFindsTheData() throws SQLException {
    try (Connection connection = servers.databaseOf("order-service").connect()) {
      connection.createStatement().execute("CREATE TABLE kept AS SELECT '龙井' AS tea");
    }

    servers.close();
    servers = new Servers(DataDirectory.at(directory), false).start();

    assertThat(ask(servers.databaseOf("order-service"), "TABLE kept")).isEqualTo("龙井");
  }

  /** The commands run in the data directory, before and after the stack has gone on. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true             | true                                                 | false
          cp -a marker old | true                                                 | false
          true             | mv marker old && mv old marker                       | false
          true             | touch marker/left-by-a-kill                          | false
          true             | cp -a marker old && rm -r marker && mv old marker    | true
          true             | tar cf old marker && rm -r marker && tar xf old      | true
          true             | cp -a marker old && sleep 0.05 && cp -a old/. marker | true
          cp -a marker old | rm -r marker && mv old marker                        | true
          true             | rm -r marker                                         | true
          """)
  void onlyACopiedDirectoryCountsAsRestoredAndOnlyOnce(String before, String after, boolean isCopy)
      throws SQLException {
    Database north = servers.databaseOf("warehouse-north");
    try (Connection connection = north.connect()) {
      connection
          .createStatement()
          .execute(
              "DROP TABLE IF EXISTS epoch; CREATE TABLE epoch AS SELECT '' AS home, '' AS run");
    }
    List<String> alarms = new ArrayList<>();
    try (CopyDetector detector = new CopyDetector(servers, alarms::add)) {
      detector.check();
      inTheDirectory("rm -rf old && " + before);
      detector.check();
      inTheDirectory(after);
      detector.check();
      detector.check();
    }

    assertThat(alarms).hasSize(isCopy ? 1 : 0);
    assertThat(ask(north, "SELECT home FROM epoch")).isEqualTo(isCopy ? "a backup" : "");
    assertThat(directory.resolve("marker").toFile().list()).hasSize(1);
  }

  private static void inTheDirectory(String script) {
    new Command(List.of("sh", "-c", script), Map.of(), directory).run();
  }

  private static String ask(Database database, String query) throws SQLException {
    try (Connection connection = database.connect();
        ResultSet row = connection.createStatement().executeQuery(query)) {
      row.next();
      return row.getString(1);
    }
  }
}
