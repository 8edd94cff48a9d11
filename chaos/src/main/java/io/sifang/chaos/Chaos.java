package io.sifang.chaos;

import io.sifang.stack.StackException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options of scripts/chaos. The system property {@code sifang.home} names the checkout. */
@Command(
    name = "scripts/chaos",
    sortOptions = false,
    exitCodeOnExecutionException = 2,
    description =
        "Sends orders through a stack of its own while breaking it, then checks them all.",
    footer = "Exits with 0 if the promise was kept, 1 if not, and 2 if the run itself failed.")
public final class Chaos implements Callable<Integer> {
  private final Path home = Path.of(System.getProperty("sifang.home", "."));

  @Option(names = "--seed", paramLabel = "N", description = "Chooses orders and faults (1).")
  long seed = 1;

  @Option(names = "--orders", paramLabel = "N", description = "How many orders (100000).")
  int orders = 100_000;

  @Option(
      names = "--faults",
      paramLabel = "N",
      description = "How many faults (one for 1000 orders, and at least 29: every kind).")
  @Nullable Integer faults;

  @Option(
      names = "--outage",
      paramLabel = "SECONDS",
      description = "The long database outage (3 for each fault, and at most 300).")
  @Nullable Integer outage;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Chaos()).setExpandAtFiles(false).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    int count = faults == null ? Plan.faultsFor(orders) : faults;
    Duration down = outage == null ? Plan.outageFor(count) : Duration.ofSeconds(outage);
    if (orders < 1 || count < 1 || down.isNegative()) {
      System.err.println("--orders and --faults must be at least 1, and --outage at least 0");
      return 2;
    }
    Path logs = home.resolve("target/chaos/seed-" + seed);
    try {
      Verdict verdict = new Trial(new Plan(seed, orders, count, down)).run(home, logs);
      System.out.printf("%n%s%nLogs      %s%n", verdict, logs);
      return verdict.findings().isEmpty() ? 0 : 1;
    } catch (StackException | IllegalStateException e) {
      System.err.printf("%s%nThe logs are in %s%n", e.getMessage(), logs);
      return 2;
    }
  }
}
