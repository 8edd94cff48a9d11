package io.sifang.e2e.upgrade;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Eventually.patiently;
import static io.sifang.stack.Service.ORDERS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.MessageProperties;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.RunScript;
import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.programs.Command;
import io.sifang.stack.programs.Program;
import io.sifang.stack.servers.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The work of scripts/upgrade-fixture. Its name keeps it out of every other run of the tests. */
class FixtureMaker {
  private static final String EAST = Service.nameOfWarehouse("east");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path released = Path.of(System.getProperty("sifang.released.checkout"));
  private final Release release = Release.numbered(System.getProperty("sifang.released.version"));
  private final int port = RunScript.freePorts();

  @TempDir Path data;

  @Test
  void fillADirectoryWithTheReleasedBuildAndKeepIt() throws Exception {
    Files.createDirectories(release.directory());
    Merchant merchant = workADay();
    Files.copy(data.resolve("settings.properties"), release.settings());

    // The launcher would start again whatever is stopped, so the rest is done without it.
    Servers servers = new Servers(DataDirectory.at(data), true).start();
    try (Stack stack = new Stack(servers, Stack.builtIn(released))) {
      stack.start(
          List.of(Service.orders().onPort(port), Service.warehouse("east").onPort(port + 1)));
      fillQueues(stack, merchant);
      fillOutboxes(stack, merchant);
      for (String service : UpgradeIT.SERVICES) {
        dump(servers.databaseOf(service), release.dumpOf(service));
      }
    }
  }

  private Merchant workADay() throws Exception {
    Path script = released.resolve("scripts/run");
    try (RunScript run = new RunScript(script, Map.of(), data, port, List.of("--native"))) {
      run.awaitReady();
      Map<String, Api> services = new HashMap<>();
      for (String service : UpgradeIT.SERVICES) {
        services.put(service, run.operatorAt(service));
      }
      Merchant merchant = new Merchant(services::get, run.env().get("SIFANG_SHOP_KEY"));
      merchant.openShop();
      merchant.bringOrdersToEveryState();
      merchant.bringOrdersToEveryHold();
      String broker = Files.readString(data.resolve("pids/rabbitmq.pid")).strip();
      merchant.flagAnOrder(() -> run("kill", "-STOP", broker), () -> run("kill", "-CONT", broker));
      parkTwoMessages(run);
      merchant.noteWhatIsAtRest();
      merchant.placeWhatWillBeLeftUnderWay();
      return merchant;
    }
  }

  private static void parkTwoMessages(RunScript run) throws Exception {
    try (Broker broker = new Broker(run.env().get("SIFANG_AMQP_URL"))) {
      for (String key : List.of("east", "central")) {
        broker.publish(
            "sifang.orders",
            new Broker.Message(key, MessageProperties.PERSISTENT_BASIC, "不是 JSON"));
      }
    }
    eventually().until(() -> run.operatorAt(ORDERS).all("/parked").size() == 2);
  }

  private void fillQueues(Stack stack, Merchant merchant) throws Exception {
    merchant.workWhileNorthIsDown();
    eventually().until(() -> !hasOutboxRows(stack, ORDERS));
    stack.program(ORDERS).stop();
    merchant.workWhileTheOrderServiceIsDown();
    eventually().until(() -> !hasOutboxRows(stack, EAST));
    stack.program(EAST).stop();

    BrokerState state = BrokerState.takeFrom(stack.servers().amqpUrl(), definitions());
    assertThat(state.messages())
        .extracting(BrokerState.Message::key)
        .contains("north", "shipment.east.shipped", "shipment.east.rejected", "stock.east.changed");
    JSON.writerWithDefaultPrettyPrinter().writeValue(release.broker().toFile(), state);
  }

  private void fillOutboxes(Stack stack, Merchant merchant) throws Exception {
    stack.program("rabbitmq").stop();
    List<Program> both = List.of(stack.program(ORDERS).start(), stack.program(EAST).start());
    for (String service : List.of(ORDERS, EAST)) {
      Api api = new Api(stack.service(service).url(), null);
      patiently().ignoreExceptions().until(() -> api.get("/q/health/live").status() == 200);
    }
    merchant.workWhileTheBrokerIsDown();
    JSON.writerWithDefaultPrettyPrinter()
        .writeValue(release.expectations().toFile(), merchant.expectations());
    both.forEach(Program::stop);
    assertThat(hasOutboxRows(stack, ORDERS) && hasOutboxRows(stack, EAST)).isTrue();
  }

  private BrokerState.Definitions definitions() throws IOException {
    long portMapper = Long.parseLong(Files.readString(data.resolve("pids/epmd.pid")).strip());
    String[] arguments =
        ProcessHandle.of(portMapper).orElseThrow().info().arguments().orElseThrow();
    Path file = data.resolve("definitions.json");
    run(
        "env",
        "HOME=" + data.resolve("rabbitmq"),
        "ERL_EPMD_PORT=" + arguments[arguments.length - 1],
        "/usr/lib/rabbitmq/bin/rabbitmqctl",
        "--node=sifang@localhost",
        "export_definitions",
        file.toString());
    return JSON.readValue(file.toFile(), BrokerState.Definitions.class);
  }

  private static boolean hasOutboxRows(Stack stack, String service) throws SQLException {
    Database database = stack.servers().databaseOf(service);
    try (Connection connection = database.connect();
        Statement sql = connection.createStatement()) {
      return sql.executeQuery("SELECT FROM outbox").next();
    }
  }

  /** As plain statements, less the comments and psql's own commands, so that JDBC can load it. */
  private static void dump(Database database, Path file) throws IOException {
    Files.writeString(
        file,
        run("pg_dump", "--inserts", "--no-owner", database.url())
            .lines()
            .filter(line -> !line.isEmpty() && !line.startsWith("--") && !line.startsWith("\\"))
            .collect(joining("\n", "", "\n")));
  }

  private static String run(String... words) {
    return new Command(List.of(words), Map.of(), Path.of("/")).run();
  }
}
