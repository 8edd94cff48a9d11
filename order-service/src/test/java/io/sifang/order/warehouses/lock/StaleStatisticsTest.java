package io.sifang.order.warehouses.lock;

import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.StockChanged;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.orders.persistence.Departures;
import io.sifang.order.orders.persistence.HeldOrders;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Counts the rows that the database reads, in a transaction that is rolled back. */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class StaleStatisticsTest {
  private static final int HELD = 400;

  @Inject Sql sql;
  @Inject WarehouseReports warehouses;
  @Inject RoutingLock routingLock;
  @Inject Orders orders;
  @Inject HeldOrders heldOrders;
  @Inject Departures departures;

  @BeforeEach
  void begin() {
    await().until(() -> !routingLock.hasOpening());
    QuarkusTransaction.begin();
  }

  @AfterEach
  void rollBack() {
    QuarkusTransaction.rollback();
  }

  @Test
  void aCountOfOtherSkusDoesNotReadTheHeldOrders() {
    sql.one("SELECT openings FROM board WHERE one_row FOR UPDATE", row -> row.getLong(1));
    sql.update("UPDATE orders SET hold = NULL WHERE hold IS NOT NULL");
    store(3_000, "ACCEPTED", null);
    sql.update("ANALYZE orders");
    store(HELD, "ON_HOLD", "{\"reason\": \"OUT_OF_STOCK\", \"skus\": [\"AWAITED\"]}");
    List<StockLevel> others =
        IntStream.range(0, 200).mapToObj(i -> new StockLevel("OTHER-" + i, 5, 0)).toList();
    long before = rowsRead();

    warehouses.send(new StockChanged(EAST, others, warehouses.nextNumber()));

    assertThat(rowsRead() - before).isLessThan(HELD + others.size());
  }

  /** With sequential scans allowed, the planner expects a match in the first row for every SKU. */
  @Test
  void aCountOfOtherSkusDoesNotReadTheHeldSkusWhenAllOrdersWaitForOne() {
    sql.one("SELECT openings FROM board WHERE one_row FOR UPDATE", row -> row.getLong(1));
    sql.update("UPDATE orders SET hold = NULL WHERE hold IS NOT NULL");
    store(HELD, "ON_HOLD", "{\"reason\": \"OUT_OF_STOCK\", \"skus\": [\"AWAITED\"]}");
    sql.update("ANALYZE held_skus");
    Set<String> others = IntStream.range(0, 200).mapToObj(i -> "OTHER-" + i).collect(toSet());

    long before = rowsRead();
    heldOrders.awaitedAmong(others, Set.of());
    long asConfigured = rowsRead() - before;
    sql.update("SET LOCAL enable_seqscan = on");
    heldOrders.awaitedAmong(others, Set.of());
    long withSequentialScans = rowsRead() - before - asConfigured;

    assertThat(asConfigured).isLessThan(HELD);
    assertThat(withSequentialScans).isGreaterThanOrEqualTo((long) HELD * others.size());
  }

  @Test
  void aStatementThatWasPreparedWhileItsTablesWereEmptyDoesNotReadThemWhole() {
    hideTheOrdersOfOtherTests();
    List<UUID> ids = Stream.generate(UUID::randomUUID).limit(23).toList();
    for (int i = 0; i < 15; i++) {
      orders.withIds(ids);
    }
    storeAcceptedOrdersWithShipments();
    List<UUID> stored =
        sql.query("SELECT id FROM orders LIMIT 23", row -> row.getObject(1, UUID.class));
    long before = rowsRead();

    assertThat(orders.withIds(stored)).hasSize(23);

    assertThat(rowsRead() - before).isBetween(23L, 200L);
  }

  /**
   * To the statistics, any index of shipped parcels is empty, and so costs nothing to read whole.
   */
  @Test
  void aParcelThatLeavesDoesNotReadAllThatHaveLeftSinceTheStatisticsWereTaken() {
    hideTheOrdersOfOtherTests();
    storeAcceptedOrdersWithShipments();
    sql.update("ANALYZE orders, shipments");
    UUID id = sql.one("SELECT id FROM orders LIMIT 1", row -> row.getObject(1, UUID.class));
    sql.update(
        """
        UPDATE shipments SET status = 'SHIPPED', version = 2,
          tracking = json_build_object('carrier', 'SF', 'trackingNumber', md5(id::text))
        WHERE id <> ?
        """,
        id);
    ShipmentChanged scan =
        plainEvent(
            id,
            id,
            "stale",
            EAST,
            EAST,
            ShipmentStatus.SHIPPED,
            2,
            1,
            "packer:li",
            new Tracking("SF", "SF1234567890123"),
            null,
            List.of());
    long before = rowsRead();

    assertThat(departures.record(List.of(scan))).containsExactly(scan);

    assertThat(rowsRead() - before).isLessThan(200);
  }

  /** Temporary tables hide the real ones. */
  private void hideTheOrdersOfOtherTests() {
    for (String table : List.of("orders", "shipments")) {
      sql.update(
          "CREATE TEMPORARY TABLE %1$s (LIKE %1$s INCLUDING ALL); ANALYZE %1$s".formatted(table));
    }
  }

  private void storeAcceptedOrdersWithShipments() {
    store(3_000, "ACCEPTED", null);
    sql.update(
        """
        INSERT INTO shipments (id, order_id, sent_at, times_asked, version, region, warehouse,
                               status, items, tracked, reason)
        SELECT id, id, now(), 1, 1, 'east', 'east', 'ACCEPTED', items, '[]', '' FROM orders
        """);
  }

  private void store(int count, String status, String hold) {
    sql.update(
        """
        INSERT INTO orders (id, placed_at, phone_key, version, zones_version, line_count, shop,
                            reference, recipient, address, items, status, hold)
        SELECT gen_random_uuid(), now(), 1, 3, 1, 1, 'stale', gen_random_uuid(),
               '{"name": "张三", "phone": "13800000000"}', '{}',
               '[{"sku": "AWAITED", "quantity": 1}]', ?, ?::jsonb
        FROM generate_series(1, ?)
        """,
        status,
        hold,
        count);
  }

  private long rowsRead() {
    return sql.one(
        """
        SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
        WHERE relnamespace IN (current_schema::regnamespace, pg_my_temp_schema())
        """,
        row -> row.getLong(1));
  }
}
