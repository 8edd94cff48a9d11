package io.sifang.benchmark.throughput.rig;

import io.sifang.stack.JvmFlags;
import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.programs.Ports;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The textbook system, on Sifang's JVM flags. An order is through once its shipment is stored. */
public final class Baseline extends Contender {
  Baseline(Stack stack, List<Service> services) {
    super("baseline", stack, services, 0L);
  }

  static List<Service> services() {
    return Stream.concat(
            Stream.of(service("orders", "orders", JvmFlags.ORDER_SERVICE)),
            Service.REGIONS.stream()
                .map(
                    region ->
                        service(region, "warehouse", JvmFlags.WAREHOUSE)
                            .with("BASELINE_REGION", region)))
        .toList();
  }

  private static Service service(String part, String module, List<String> jvmFlags) {
    String name = "baseline-" + part;
    return new Service(
        name, "benchmark/baseline/" + module, name, Ports.free(), Ports.free(), Map.of(), jvmFlags);
  }

  @Override
  public boolean hasFinished(long created) {
    return shipments.values().stream().mapToLong(NewRows::atMost).sum() >= created
        && finished() >= created;
  }

  @Override
  long finished() {
    return shipmentsIn(Service.REGIONS);
  }
}
