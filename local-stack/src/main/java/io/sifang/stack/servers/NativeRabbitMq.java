package io.sifang.stack.servers;

import static io.sifang.stack.programs.Ports.LOOPBACK;
import static java.util.Map.entry;

import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.data.PrivateFiles;
import io.sifang.stack.programs.Command;
import io.sifang.stack.programs.Ports;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A private RabbitMQ node. It has its own cookie and its own port mapper (epmd), and reads nothing
 * in /etc/rabbitmq, so it meets neither the system's node nor another stack's.
 */
final class NativeRabbitMq {
  /** Deliveries pause while a full write-ahead log is cleared: for 0.5 s at the default 512 MB. */
  private static final String CONFIGURATION =
      """
      listeners.tcp.1 = %s:%d
      default_user = %s
      default_pass = %s
      log.console = true
      log.console.use_colors = off
      log.file = false
      raft.wal_max_size_bytes = 32000000
      """;

  /** For every VM that the node starts: none may leave an epmd behind or listen beyond loopback. */
  private static final String ERLANG_FLAGS =
      "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}";

  /**
   * The whole stack shares the cores: there are schedulers for half, and they neither spin nor pin.
   */
  private static final String SCHEDULER_FLAGS =
      "+sbwt none +sbwtdcpu none +sbwtdio none +stbt u +SP 50:50";

  private final DataDirectory data;
  private final int epmdPort = Ports.free();

  NativeRabbitMq(DataDirectory data) {
    this.data = data;
  }

  Program portMapper() {
    List<String> words =
        List.of(Installation.epmd().toString(), "-address", LOOPBACK, "-port", "" + epmdPort);
    return Program.inProcess(
        new Program.Traits("epmd", () -> Ports.isListening(epmdPort), Signal.TERM),
        data,
        new Command(words, Map.of(), data.root()));
  }

  Program node(RabbitMq broker) {
    return Program.inProcess(broker.traits(), data, server("sifang", broker, ""));
  }

  /** Nodes of one stack share their home, and so their cookie. */
  Command server(String node, RabbitMq broker, String moreConfiguration) {
    Path home = data.subdirectory("rabbitmq");
    Path configuration =
        PrivateFiles.write(
            home.resolve(node + ".conf"),
            CONFIGURATION.formatted(LOOPBACK, broker.port(), RabbitMq.USER, broker.password())
                + moreConfiguration);
    Path plugins = PrivateFiles.write(home.resolve("enabled_plugins"), "[].\n");
    Map<String, String> environment =
        Map.ofEntries(
            entry("HOME", home.toString()), // where Erlang makes its cookie
            entry("ERL_AFLAGS", ERLANG_FLAGS),
            entry("ERL_EPMD_PORT", String.valueOf(epmdPort)),
            entry("RABBITMQ_NODENAME", node + "@localhost"),
            entry("RABBITMQ_DIST_PORT", String.valueOf(Ports.free())),
            entry("RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS", SCHEDULER_FLAGS),
            entry("RABBITMQ_CONFIG_FILE", configuration.toString()),
            entry("RABBITMQ_CONFIG_FILES", home + "/conf.d"),
            entry("RABBITMQ_ADVANCED_CONFIG_FILE", home + "/advanced.config"),
            entry("RABBITMQ_CONF_ENV_FILE", home + "/rabbitmq-env.conf"),
            entry("RABBITMQ_ENABLED_PLUGINS_FILE", plugins.toString()),
            entry("RABBITMQ_MNESIA_BASE", plainNameOf(home) + "/data"),
            entry("RABBITMQ_LOG_BASE", home + "/log"),
            entry(RabbitMq.EXEC_THE_VM, "true"));
    return new Command(List.of(Installation.rabbitMq().toString()), environment, home);
  }

  /**
   * With Chinese in the path of its data, RabbitMQ 3 starts well, but its quorum queues stop for
   * good when their log needs a second file. Linux has a plain name for the working directory.
   */
  private static Path plainNameOf(Path workingDirectory) {
    Path alias = Path.of("/proc/self/cwd");
    return Files.isDirectory(alias) ? alias : workingDirectory;
  }
}
