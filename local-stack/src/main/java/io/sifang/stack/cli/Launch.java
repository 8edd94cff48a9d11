package io.sifang.stack.cli;

import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.StackException;
import io.sifang.stack.backup.CopyDetector;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.programs.Ports;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Supervisor;
import io.sifang.stack.servers.Hosting;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Brings up the whole system, telling how far it is, and keeps it up until this JVM ends. */
record Launch(
    Path directory,
    int port,
    boolean nativeOnly,
    boolean demo,
    Function<String, Path> jarOfModule) {
  private static final int PORTS = 1 + Service.REGIONS.size();
  private static final int MAX_PORT = 65_536 - PORTS;

  private static volatile boolean stopping;

  /** Once it is, a step that fails was only cut short. */
  static boolean isStopping() {
    return stopping;
  }

  /** The stack, and the regions whose services are ready. */
  record Started(Stack stack, List<String> regions) {}

  Started start() {
    if (port < 1 || port > MAX_PORT) {
      throw new StackException("--port must be from 1 to " + MAX_PORT + ", not " + port);
    }
    // The data is locked first: a second start finds the ports taken too, but that is not why.
    DataDirectory data = DataDirectory.at(directory);
    requireFreePorts(WarehouseServices.ofTheLastRun(data.settings()));
    progress("Data and logs are in " + data.root());

    Stack stack = stackIn(data);
    Supervisor supervisor = new Supervisor(Launch::progress);
    WarehouseServices warehouses = new WarehouseServices(stack, port, supervisor, Launch::progress);
    CopyDetector copies = new CopyDetector(stack.servers(), Launch::progress);
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> stop(stack, supervisor, warehouses, copies)));

    boolean contained = stack.servers().hosting() == Hosting.CONTAINERS;
    progress(
        "Starting PostgreSQL and RabbitMQ "
            + (contained
                ? "in containers (the first time, fetching them)"
                : "as private processes"));
    stack.servers().start();
    copies.start();
    progress("Starting the services");
    Program orders = stack.add(Service.orders().onPort(port)).start();
    warehouses.startThoseOfTheLastRun();
    orders.awaitReady();
    progress(orders.name() + " is up");
    warehouses.follow();
    return new Started(stack, warehouses.ready());
  }

  private Stack stackIn(DataDirectory data) {
    Servers servers = new Servers(data, nativeOnly);
    if (!demo && !DemoWaybills.areIn(data.settings())) {
      return Stack.withRealProvider(servers, jarOfModule);
    }
    progress(
        "This is a demo, so waybills are samples and 快递100 is never called. For real orders, give a new --data DIR");
    Stack stack = new Stack(servers, jarOfModule);
    new DemoWaybills(stack).openAtTheStandIn();
    return stack;
  }

  private void requireFreePorts(List<String> regions) {
    Ports.setAside(port, PORTS);
    requireFree(port, Service.ORDERS);
    for (String region : regions) {
      WarehouseServices.fixedPortOf(region, port)
          .ifPresent(fixed -> requireFree(fixed, Service.nameOfWarehouse(region)));
    }
  }

  private static void requireFree(int needed, String service) {
    if (!Ports.isFree(needed)) {
      throw new StackException(
          "Port %d is in use%s, and %s needs it. Choose five free ports in a row with --port N."
              .formatted(needed, needed < 1024 ? " or only root's" : "", service));
    }
  }

  private static void stop(
      Stack stack, Supervisor supervisor, WarehouseServices warehouses, CopyDetector copies) {
    stopping = true;
    progress("Stopping");
    copies.close();
    warehouses.close();
    supervisor.close();
    stack.close();
    progress("Stopped");
  }

  private static void progress(String step) {
    double seconds = ManagementFactory.getRuntimeMXBean().getUptime() / 1000.0;
    System.out.printf(Locale.ROOT, "[%5.1f s] %s%n", seconds, step);
  }
}
