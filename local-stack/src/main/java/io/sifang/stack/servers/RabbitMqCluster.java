package io.sifang.stack.servers;

import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.data.PrivateFiles;
import io.sifang.stack.programs.Command;
import io.sifang.stack.programs.Ports;
import io.sifang.stack.programs.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Three native RabbitMQ nodes. The first also runs alone; the others join it when they start. */
public final class RabbitMqCluster implements AutoCloseable {
  private static final List<String> NAMES = List.of("rabbitmq-1", "rabbitmq-2", "rabbitmq-3");
  private static final String PEERS =
      """
      cluster_formation.peer_discovery_backend = classic_config
      cluster_formation.classic_config.nodes.1 = rabbitmq-1@localhost
      cluster_formation.classic_config.nodes.2 = rabbitmq-2@localhost
      cluster_formation.classic_config.nodes.3 = rabbitmq-3@localhost
      """;

  private final DataDirectory data;
  private final Program portMapper;
  private final List<Node> nodes = new ArrayList<>();

  /** One member. */
  public record Node(Program program, RabbitMq address) {
    /** Runs rabbitmqctl against this node, and returns what it prints. */
    public String control(String... arguments) {
      return program.runTool(
          "rabbitmqctl", Stream.concat(Stream.of("--silent"), Stream.of(arguments)).toList());
    }
  }

  public RabbitMqCluster(DataDirectory data) {
    this.data = data;
    NativeRabbitMq rabbitMq = new NativeRabbitMq(data);
    portMapper = rabbitMq.portMapper();
    for (String name : NAMES) {
      RabbitMq address = new RabbitMq(Ports.free(), data.settings().secret("rabbitmq"));
      Command server = rabbitMq.server(name, address, nodes.isEmpty() ? "" : PEERS);
      Program.Traits usual = address.traits();
      Program.Traits traits = new Program.Traits(name, usual.probe(), usual.stopSignal());
      nodes.add(new Node(Program.inProcess(traits, data, server), address));
    }
  }

  public List<Node> nodes() {
    return List.copyOf(nodes);
  }

  /** Returns once so many nodes are ready. */
  public void start(int count) {
    portMapper.start().awaitReady();
    nodes.get(0).program().start().awaitReady();
    nodes.subList(1, count).stream()
        .map(node -> node.program().start())
        .toList()
        .forEach(Program::awaitReady);
  }

  /** Deletes all that the nodes have stored. They must have ended. */
  public void deleteData() {
    PrivateFiles.delete(data.subdirectory("rabbitmq").resolve("data"));
  }

  @Override
  public void close() {
    nodes.forEach(node -> node.program().close());
    portMapper.close();
  }
}
