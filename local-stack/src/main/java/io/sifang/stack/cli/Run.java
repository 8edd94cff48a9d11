package io.sifang.stack.cli;

import io.sifang.stack.Stack;
import io.sifang.stack.StackException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options of scripts/run. The system property {@code sifang.home} names the checkout. */
@Command(
    name = "${sys:sifang.command:-scripts/run}",
    sortOptions = false,
    description = "Runs PostgreSQL, RabbitMQ and Sifang's five services on loopback until Ctrl-C.")
public final class Run implements Callable<Integer> {
  private final Path home = Path.of(System.getProperty("sifang.home", "."));

  @Option(names = "--demo", description = "Place orders from all over China, and show their way.")
  boolean demo;

  @Option(names = "--data", paramLabel = "DIR", description = "Where data lives (.sifang).")
  Path data = home.resolve(".sifang");

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The order service's port (8080). The warehouses take N+1 to N+4.")
  int port = 8080;

  @Option(names = "--native", description = "Use no containers, even if an engine answers.")
  boolean nativeOnly;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Run()).setExpandAtFiles(false).execute(args));
  }

  /** A release archive says where its services are. */
  private Function<String, Path> jars() {
    String released = System.getProperty("sifang.services");
    return released == null
        ? Stack.builtIn(home)
        : module -> Path.of(released, module, "quarkus-run.jar");
  }

  @Override
  public Integer call() throws InterruptedException {
    try {
      Stack stack = new Launch(data, port, nativeOnly, jars()).start();
      if (demo) {
        new Demo(stack).show();
      }
      System.out.print(Welcome.to(stack));
    } catch (StackException e) {
      if (!Launch.isStopping()) {
        System.err.println(e.getMessage());
      }
      return 1;
    }
    // Only a signal ends the launcher, by way of its shutdown hook.
    Thread.currentThread().join();
    return 0;
  }
}
