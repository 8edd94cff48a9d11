package io.sifang.stack.programs;

import io.sifang.stack.data.PrivateFiles;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a program as a child of this process. */
final class ProcessRunner implements Runner {
  private final Command command;
  private final Path log;
  private final Path pidFile;
  private volatile @Nullable Process process;

  ProcessRunner(Command command, Path log, Path pidFile) {
    this.command = command;
    this.log = log;
    this.pidFile = pidFile;
  }

  @Override
  public void launch() {
    Process started = command.start(Redirect.appendTo(log.toFile()));
    process = started;
    PrivateFiles.write(pidFile, started.pid() + "\n");
  }

  @Override
  public boolean isAlive() {
    Process current = process;
    return current != null && current.isAlive();
  }

  @Override
  public String runTool(String tool, List<String> arguments) {
    String path = Path.of(command.words().get(0)).resolveSibling(tool).toString();
    List<String> words = Stream.concat(Stream.of(path), arguments.stream()).toList();
    return new Command(words, command.environment(), command.directory()).run();
  }

  @Override
  public void signal(Signal signal) {
    Process current = process;
    if (current != null && current.isAlive()) {
      // Java sends only TERM and KILL. The shell's kill is there even where /bin/kill is not.
      String kill = "kill -s %s %d || true".formatted(signal, current.pid());
      new Command(List.of("sh", "-c", kill), Map.of(), Path.of("/")).run();
    }
  }
}
