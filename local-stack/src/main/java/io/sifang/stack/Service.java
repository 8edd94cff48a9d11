package io.sifang.stack;

import io.sifang.stack.programs.Ports;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to run one of Sifang's services.
 *
 * @param name names its log and its pid file
 * @param module the Maven module whose jar it runs
 * @param database the service whose database it uses; two instances of a service share one
 */
public record Service(
    String name,
    String module,
    String database,
    int port,
    int managementPort,
    Map<String, String> environment,
    List<String> jvmFlags) {

  /** The regions that have a module of their own, in the order of their ports. */
  public static final List<String> REGIONS = List.of("east", "north", "south", "west");

  public static final String ORDERS = "order-service";

  public static Service orders() {
    return of(ORDERS, ORDERS, JvmFlags.ORDER_SERVICE)
        // All of a local stack is on loopback, and so is a developer's receiver.
        .with("SIFANG_WEBHOOKS_ALLOWED_RANGES", "127.0.0.0/8,::1/128");
  }

  /** Any region: one without a module of its own runs on east's jar. */
  public static Service warehouse(String region) {
    String name = nameOfWarehouse(region);
    return REGIONS.contains(region)
        ? of(name, name, JvmFlags.WAREHOUSE)
        : of(name, nameOfWarehouse("east"), JvmFlags.WAREHOUSE)
            .with("SIFANG_WAREHOUSE_REGION", region);
  }

  public static String nameOfWarehouse(String region) {
    return "warehouse-" + region;
  }

  private static Service of(String name, String module, List<String> jvmFlags) {
    return new Service(name, module, name, Ports.free(), Ports.free(), Map.of(), jvmFlags);
  }

  public Service onPort(int chosen) {
    return new Service(name, module, database, chosen, managementPort, environment, jvmFlags);
  }

  /** One more variable, which wins over those that the stack sets. */
  public Service with(String variable, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value);
    return new Service(name, module, database, port, managementPort, Map.copyOf(more), jvmFlags);
  }

  public Service withJvmFlags(String... flags) {
    List<String> more = Stream.concat(jvmFlags.stream(), Stream.of(flags)).toList();
    return new Service(name, module, database, port, managementPort, environment, more);
  }

  /** A further instance on the same database, with ports of its own. */
  public Service replica(String replicaName) {
    return new Service(
        replicaName, module, database, Ports.free(), Ports.free(), environment, jvmFlags);
  }

  public URI url() {
    return URI.create("http://" + Ports.LOOPBACK + ":" + port);
  }

  public URI managementUrl() {
    return URI.create("http://" + Ports.LOOPBACK + ":" + managementPort);
  }
}
