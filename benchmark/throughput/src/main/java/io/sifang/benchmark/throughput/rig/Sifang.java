package io.sifang.benchmark.throughput.rig;

import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Sifang as shipped. An order is through once it is ACCEPTED. */
public final class Sifang extends Contender {
  private static final String WAITING = "status = 'ROUTED'";

  Sifang(Stack stack, List<Service> services) {
    super("sifang", stack, services, new UUID(0, 0));
  }

  static List<Service> services() {
    return Stream.concat(
            Stream.of(Service.orders()), Service.REGIONS.stream().map(Service::warehouse))
        .toList();
  }

  @Override
  public boolean hasFinished(long created) {
    return !orders.any(WAITING);
  }

  @Override
  long finished() {
    return orders.count("status = 'ACCEPTED'");
  }

  /** The orders that are taken, but not yet accepted by a warehouse. */
  public long backlog() {
    return orders.count(WAITING);
  }

  /** Leaves warm services on empty tables. */
  public void forgetAllOrders() {
    database(Service.ORDERS).execute("TRUNCATE orders, shipments, steps CASCADE");
    for (String region : Service.REGIONS) {
      database(Service.nameOfWarehouse(region)).execute("TRUNCATE shipments CASCADE");
    }
  }
}
