package io.sifang.stack.servers;

import io.sifang.stack.StackException;
import io.sifang.stack.programs.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the servers' programs: where a variable says, else where Debian puts them, else on PATH.
 */
final class Installation {
  private static final int OLDEST_POSTGRES = 15;
  private static final int NEWEST_POSTGRES = 30;

  private Installation() {}

  /** Data can be opened only by the major version that made it, so that one comes first. */
  static Path postgres(Optional<String> versionOfData) {
    Stream<String> newestFirst =
        IntStream.iterate(NEWEST_POSTGRES, v -> v >= OLDEST_POSTGRES, v -> v - 1)
            .mapToObj(String::valueOf);
    return find(
        "postgres",
        "SIFANG_POSTGRES_BIN",
        Stream.concat(versionOfData.stream(), newestFirst)
            .map(version -> "/usr/lib/postgresql/" + version + "/bin"),
        "postgresql");
  }

  /** Debian's /usr/sbin/rabbitmq-server is a wrapper that runs the system's own node. */
  static Path rabbitMq() {
    return find(
        "rabbitmq-server",
        "SIFANG_RABBITMQ_BIN",
        Stream.of("/usr/lib/rabbitmq/bin"),
        "rabbitmq-server");
  }

  static Path epmd() {
    return Command.onPath("epmd")
        .orElseThrow(() -> new StackException("Erlang's epmd is not on PATH. RabbitMQ needs it."));
  }

  private static Path find(String program, String variable, Stream<String> usual, String pkg) {
    String chosen = System.getenv(variable);
    if (chosen != null) {
      Path path = Path.of(chosen, program).toAbsolutePath();
      if (!Files.isExecutable(path)) {
        throw new StackException("%s is %s, which has no %s".formatted(variable, chosen, program));
      }
      return path;
    }
    return usual
        .map(directory -> Path.of(directory, program))
        .filter(Files::isExecutable)
        .findFirst()
        .or(() -> Command.onPath(program))
        .orElseThrow(
            () ->
                new StackException(
                    "Cannot find %s. Install the package %s, or set %s to the directory that has it."
                        .formatted(program, pkg, variable)));
  }
}
