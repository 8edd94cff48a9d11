package io.sifang.benchmark.throughput.rig;

import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.StackException;
import io.sifang.stack.programs.Polling;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Sifang as shipped. An order is through once it is ACCEPTED. */
public final class Sifang extends Contender {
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
    return !orders.any("status = 'ROUTED'");
  }

  @Override
  long finished() {
    return orders.count("status = 'ACCEPTED'");
  }

  /** One for each warehouse, for the parcels since the mark. */
  public List<Packers> packers(Stack stack) {
    return shipments.entrySet().stream()
        .map(
            table ->
                new Packers(
                    Api.asOperator(stack, Service.nameOfWarehouse(table.getKey())),
                    table.getValue().lastBeforeMark()))
        .toList();
  }

  /** Whether an order since the mark has this status. Cheap enough to ask often. */
  public boolean anyOrderIs(String status) {
    return orders.any("status = '" + status + "'");
  }

  public long ordersThatAre(String status) {
    return orders.count("status = '" + status + "'");
  }

  /** The orders since the mark that have a parcel with a price. */
  public long pricedOrders() {
    return orders.count(
        "EXISTS (SELECT FROM shipments WHERE order_id = orders.id AND freight_fen IS NOT NULL)");
  }

  /** The orders that are taken, but not yet accepted by a warehouse. */
  public long backlog() {
    return database(Service.ORDERS)
        .number("SELECT count(*) FROM shipments WHERE asked_at IS NOT NULL");
  }

  /** The console's counts trail the orders by half a minute, and until then it is not idle. */
  public void awaitCounting() {
    String uncounted = "id > (SELECT counted_to FROM order_counts_cursor)";
    if (!Polling.await(Duration.ofMinutes(2), () -> !orders.any(uncounted))) {
      throw new StackException("The console's counts do not catch up");
    }
  }

  /** Leaves warm services on empty tables. */
  public void forgetAllOrders() {
    Sql orderDatabase = database(Service.ORDERS);
    // One at a time, since a job that reads two of them could deadlock with a statement for all.
    for (String table : List.of("steps", "shipments", "orders")) {
      orderDatabase.execute("TRUNCATE " + table);
    }
    // Back to the one unbuilt block of a new database, or searches would read the forgotten orders.
    orderDatabase.execute(
        """
        SELECT FROM search_cursor FOR UPDATE;
        TRUNCATE search_blocks;
        INSERT INTO search_blocks
        VALUES ('00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff')
        """);
    for (String region : Service.REGIONS) {
      database(Service.nameOfWarehouse(region)).execute("TRUNCATE shipments CASCADE");
    }
  }
}
