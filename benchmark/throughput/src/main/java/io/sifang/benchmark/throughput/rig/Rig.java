package io.sifang.benchmark.throughput.rig;

import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.data.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A private PostgreSQL and RabbitMQ, on which either system is started when asked for. */
public final class Rig implements AutoCloseable {
  private final Path data;
  private final Stack stack;
  private final List<String> moreJvmFlags;

  /** The data lies in the checkout, because fsync is free where /tmp is in memory. */
  public Rig(Path checkout, List<String> moreJvmFlags) throws IOException {
    Path target = Files.createDirectories(checkout.resolve("target"));
    this.data = Files.createTempDirectory(target, "bench-");
    this.stack = new Stack(new Servers(DataDirectory.at(data), true), Stack.builtIn(checkout));
    this.moreJvmFlags = moreJvmFlags;
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  public Sifang startSifang() {
    return new Sifang(stack, start(Sifang.services()));
  }

  public Baseline startBaseline() {
    return new Baseline(stack, start(Baseline.services()));
  }

  public Stack stack() {
    return stack;
  }

  public Path logs() {
    return data.resolve("logs");
  }

  private List<Service> start(List<Service> plain) {
    List<Service> services = plain.stream().map(this::withMoreFlags).toList();
    stack.servers().start();
    stack.start(services);
    return services;
  }

  private Service withMoreFlags(Service service) {
    return service.withJvmFlags(
        moreJvmFlags.stream()
            .map(flag -> flag.replace("{service}", service.name()))
            .toArray(String[]::new));
  }

  /** Stops everything, and keeps only the logs. */
  @Override
  public synchronized void close() {
    stack.close();
    try (Stream<Path> entries = Files.list(data)) {
      entries.filter(entry -> !entry.equals(logs())).forEach(PrivateFiles::delete);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
