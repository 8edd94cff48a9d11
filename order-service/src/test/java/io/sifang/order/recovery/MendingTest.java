package io.sifang.order.recovery;

import static io.sifang.order.warehouses.TestWarehouses.WUHAN;
import static io.sifang.order.warehouses.TestWarehouses.post;
import static io.sifang.order.warehouses.TestWarehouses.read;
import static io.sifang.order.warehouses.TestWarehouses.retire;
import static io.sifang.testing.RealServers.asOperator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.Activation;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.order.ApiOrder;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.messaging.resync.persistence.WarehouseSyncStates;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.warehouses.TestWarehouses;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.order.warehouses.persistence.WarehouseTable;
import io.sifang.support.persistence.Sql;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Which warehouses a restored order database waits for. */
@QuarkusTest
class MendingTest {
  private static final Region EAST = new Region("east");

  @Inject TestWarehouses added;
  @Inject WarehouseReports reports;
  @Inject Warehouses warehouses;
  @Inject WarehouseTable table;
  @Inject WarehouseSyncStates syncStates;
  @Inject Comparisons comparisons;
  @Inject Comparer comparer;
  @Inject Recovery recovery;
  @Inject Epochs epochs;
  @Inject Sql sql;

  @AfterEach
  void forgetTheRestore() {
    recovery.status().waitingFor().forEach(comparer::agreeWithoutComparing);
    added.retireAll();
    await().until(() -> recovery.status().state() == RecoveryStatus.State.AGREED);
    recovery.status().restores().forEach(restore -> recovery.dismiss(restore.id(), "test"));
    sql.update(
        "UPDATE board SET version_floor = 0, last_order = NULL, kept_version_floor = 0, kept_last_order = NULL");
  }

  @Test
  void noEarlierOrderIsRoutedWhileAWarehouseThatWasAddedAfterTheBackupIsAway() {
    Region witness = new Region(added.add("证人仓"));
    Region forgotten = new Region(added.newRegion());
    JsonPath order = ApiOrder.anOrder().place();
    asOperator()
        .body(Map.of("region", "north"))
        .post(ApiOrder.pathOf(order) + "/move")
        .then()
        .statusCode(202);

    restore();
    answer(witness, new Activation(forgotten, 1));

    assertThat(read(forgotten.name()).getString("state")).isEqualTo("UNREGISTERED");
    post(forgotten.name(), "武汉仓", WUHAN).then().statusCode(201);
    await().until(() -> asOperator().get(ApiOrder.pathOf(order)).statusCode() == 200);
    reports.step(order, EAST, ShipmentStatus.CANCELLED);
    await().during(Duration.ofMillis(600)).until(() -> regionsOf(order).equals(List.of("east")));
    assertThat(recovery.status().waitingFor()).containsExactly(forgotten);

    retire(forgotten.name()).then().statusCode(204);
    await().until(() -> regionsOf(order).equals(List.of("east", "north")));
  }

  @Test
  void oneThatHadNeverAnsweredIsAwaitedAndCannotBeRetiredWhileItSendsItsOrders() {
    Region fresh = new Region(added.add("武汉仓"));

    restore();

    assertThat(recovery.status().waitingFor()).containsExactly(fresh);
    hear(fresh);
    retire(fresh.name()).then().statusCode(409).body("code", equalTo("warehouseIsBeingFetched"));
    answer(fresh);
    retire(fresh.name()).then().statusCode(204);
  }

  @Test
  void aRetiredOneIsAwaitedOnlyIfItWasAddedAgainAfterTheBackup() {
    Region witness = new Region(added.add("证人仓"));
    Region addedAgain = new Region(added.add("武汉仓"));
    Region gone = new Region(added.add("昆明仓"));
    retire(addedAgain.name()).then().statusCode(204);
    retire(gone.name()).then().statusCode(204);

    restore();
    answer(witness, new Activation(addedAgain, 2), new Activation(gone, 1));

    assertThat(recovery.status().waitingFor()).containsExactly(addedAgain);
    assertThat(read(addedAgain.name()).getString("state")).isEqualTo("UNREGISTERED");
    assertThat(read(gone.name()).getString("state")).isEqualTo("RETIRED");
  }

  @Test
  void oneThatAnotherServesIsAwaitedOnlyIfItsServiceRanAtTheTimeOfTheBackup() {
    Region running = new Region(added.add("武汉仓"));
    Region gone = new Region(added.add("昆明仓"));
    hear(running);
    Stream.of(running, gone)
        .forEach(region -> table.put(warehouses.find(region).orElseThrow().handedTo(EAST)));

    restore();

    assertThat(recovery.status().waitingFor()).containsExactly(running);
  }

  /** Only the comparison hears of it. The default warehouses then agree, as they cannot compare. */
  private void restore() {
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              sql.update(
                  """
                  UPDATE epoch SET id = gen_random_uuid(), verified = false, mending = true,
                    restore_id = gen_random_uuid(), restore_since = now(), restore_noticed = now()
                  """);
              comparer.epochBegan(new Epoch.Began(epochs.lock(), true));
              for (String name : List.of("east", "north", "south", "west")) {
                comparisons.heard(
                    new Heartbeat(new Region(name), 0, Instant.EPOCH, null, false, null));
                comparer.agreeWithoutComparing(new Region(name));
              }
            });
  }

  private void hear(Region warehouse) {
    syncStates.heard(List.of(new Heartbeat(warehouse, 0, Instant.now(), null, false, null)));
  }

  private void answer(Region warehouse, Activation... witnessed) {
    await().until(() -> comparisonWith(warehouse).awaitsAnswer());
    Mark question =
        new Mark(epochs.current().orElseThrow().id(), comparisonWith(warehouse).asked());
    comparisons.keep(
        warehouse,
        new ComparisonAnswer(
            question,
            UUID.randomUUID(),
            List.of(),
            true,
            null,
            null,
            List.of(),
            null,
            null,
            null,
            List.of(witnessed)));
    await().until(() -> comparisonWith(warehouse).agreed());
  }

  private Comparison comparisonWith(Region warehouse) {
    return comparisons.with(warehouse).orElseThrow();
  }

  private static List<String> regionsOf(JsonPath order) {
    return ApiOrder.read(order).getList("shipments.region");
  }
}
