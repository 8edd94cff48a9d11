package io.sifang.e2e.steering;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Eventually.patiently;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static io.sifang.e2e.support.Order.SHENZHEN;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.console.Person;
import io.sifang.e2e.console.Session;
import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Labels;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import io.sifang.stack.servers.Database;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Databases go back in time by pg_dump and pg_restore. Each test loses only its own work. */
class RestoreIT extends Floor {
  private static final String EAST = Service.nameOfWarehouse("east");

  @TempDir Path dumps;

  @AfterEach
  void allAgreeAgain() {
    Stream.of(Service.ORDERS, EAST)
        .map(service -> sifang.stack().program(service).start())
        .toList()
        .forEach(Program::awaitReady);
    awaitAgreement();
    for (JsonNode restore : recovery().list("/restores")) {
      sifang
          .operator()
          .call("POST", "/recovery/restores/" + restore.path("id").asText() + "/dismiss", "")
          .join()
          .expect(200);
    }
    assertThat(recovery().list("/restores")).isEmpty();
  }

  @Test
  void aWarehouseThatIsRestoredOrEmptiedGetsBackEachShipmentAndItsCounts() throws SQLException {
    String sku = newSku();
    count("east", sku, 20).expect(200);
    awaitKnown(sku, 20);
    String shipped = accepted(orderOf(sku, 1));
    String cancelled = accepted(orderOf(sku, 2));
    String moved = accepted(Order.to(HANGZHOU));
    Customer customer = Customer.of(sifang);
    String erased = accepted(customer.order());
    dump(EAST);
    ship("east", erased).expect(200);
    String erasure = customer.askForErasure();
    String number = ship("east", shipped).expect(200).text("/trackingNumber");
    cancel(cancelled);
    moveNorth(moved);
    ship("north", moved).expect(200);
    String later = accepted(orderOf(sku, 4));
    awaitKnown(sku, 15);

    customer.awaitDone(erasure);
    for (Runnable goBack : List.<Runnable>of(() -> restore(EAST), () -> empty(EAST))) {
      int known = recovery().list("/restores").size();
      goBack.run();
      patiently().until(() -> recovery().list("/restores").size() == known + 1);
      awaitAgreement();

      assertThat(desk().text("/state")).isEqualTo("OPEN");
      assertThat(desk().json().path("skusToRecount").asInt()).isPositive();
      assertThat(
              sifang.warehouse("east").shipmentsOf(shipped).get(0).path("trackingNumber").asText())
          .isEqualTo(number);
      for (String gone : List.of(shipped, cancelled, moved)) {
        handle("east", gone, "ship", Labels.scanFor("again " + gone)).expect(409);
      }
      assertThat(sifang.warehouse("east").shipmentsOf(later)).hasSize(1);
      assertThat(sifang.warehouse("east").shipmentsOf(erased)).hasSize(1);
      assertThat(customer.traces()).isEmpty();
      Reply stock = sifang.warehouse("east").get("/stock/" + sku);
      assertThat(stock.text("/onHand") + "/" + stock.text("/reserved")).isEqualTo("19/4");
      awaitKnown(sku, 15);
    }
    ship("east", later).expect(200);
    sifang.shop().awaitStatus(later, "SHIPPED");
    count("east", sku, 3).expect(200);
    awaitKnown(sku, 3);
  }

  @Test
  void aDepartureWhoseReportIsOvertakenByTheMendingReachesTheWarehouseAllTheSame()
      throws Exception {
    String left = accepted(Order.to(HANGZHOU));
    String sku = newSku();
    dump(EAST);
    try (Broker broker = sifang.broker()) {
      Broker.Interception slowReplica = broker.intercept("sifang.order-service");
      ship("east", left).expect(200);
      // With a later event in hand, the order service's mark of the lost epoch covers the scan.
      count("east", sku, 1).expect(200);
      slowReplica.awaitOneThatMentions(sku);
      sifang.stack().program(EAST).stop();
      slowReplica.keepOnly(left);
      restore(EAST);
      patiently().until(() -> recovery().list("/restores").size() == 1);
      awaitAgreement();
      assertThat(statusAtEast(left)).isEqualTo("ACCEPTED");
    }

    sifang.shop().awaitStatus(left, "SHIPPED");
    eventually().untilAsserted(() -> assertThat(statusAtEast(left)).isEqualTo("SHIPPED"));
    handle("east", left, "ship", Labels.scanFor("again " + left)).expect(409);
  }

  private static String statusAtEast(String orderId) {
    return sifang.warehouse("east").shipmentsOf(orderId).get(0).path("status").asText();
  }

  @Test
  void theOrderDatabaseRebuildsWhatItLostEachTimeItIsRestored() {
    String moved = accepted(Order.to(HANGZHOU));
    String cancelled = accepted(Order.to(HANGZHOU));
    Customer customer = Customer.of(sifang);
    String erased = accepted(customer.order());
    Person leaver = Person.add(sifang.operator(), Map.of("role", "support"));
    Reply key = sifang.operator().post("/keys", Json.of(Map.of("role", "shop", "name", "demo")));
    dump(Service.ORDERS);
    leaver.disable(sifang.operator());
    sifang.operator().delete("/keys/" + key.text("/id")).expect(204);
    // A warehouse that knows of this packer has heard of those revocations too.
    Person.packerIn("east", sifang.operator()).signIn(sifang.warehouse("east"));
    String erasedAndLost = accepted(customer.order());
    ship("east", erased).expect(200);
    sifang.shop().post("/orders/" + erasedAndLost + "/cancel", customer.reason()).expect(202);
    customer.awaitDone(customer.askForErasure());
    moveNorth(moved);
    cancel(cancelled);
    sifang.shop().awaitStatus(cancelled, "CANCELLED");
    Order later = Order.to(HANGZHOU);
    String laterId = accepted(later);
    sifang
        .shop()
        .call("PUT", "/orders/" + laterId + "/address", Json.of(Map.of("text", SHENZHEN)))
        .join();
    awaitShipments(laterId, "east:CANCELLED", "south:ACCEPTED");
    String backlog = sifang.operator().get("/warehouses/east").json().required("backlog").asText();
    Set<String> usedIds = new HashSet<>();
    String cursor = readFeed("", usedIds);

    for (int round = 0; round < 2; round++) {
      restore(Service.ORDERS);
      awaitAgreement();

      awaitShipments(moved, "east:CANCELLED", "north:ACCEPTED");
      sifang.shop().awaitStatus(cancelled, "CANCELLED");
      sifang.shop().awaitStatus(erased, "SHIPPED");
      assertThat(sifang.shop().awaitStatus(erasedAndLost, "CANCELLED").text("/place/divisionCode"))
          .isEqualTo("330106");
      eventually().untilAsserted(() -> assertThat(customer.traces()).isEmpty());
      assertThat(sifang.shop().post("/orders", later).expect(200).text("/id")).isEqualTo(laterId);
      assertThat(sifang.shop().order(laterId).text("/address/text")).isEqualTo(SHENZHEN);
      awaitShipments(laterId, "east:CANCELLED", "south:ACCEPTED");
      assertThat(sifang.operator().get("/warehouses/east").text("/backlog")).isEqualTo(backlog);
      eventually()
          .until(() -> sifang.shop().withKey(key.text("/key")).get("/orders").status() == 401);
      leaver.trySignIn(sifang.operator()).expect(403);
      assertThat(Session.of(sifang.operator()).page("/console/people"))
          .contains("check this list for leavers");
      assertThat(recovery().text("/restores/0/database")).isEqualTo("orders");
      assertThat(recovery().text("/restores/0/detail"))
          .contains(recovery().text("/restores/0/lostSince"));

      String from = cursor;
      Set<String> ids = new HashSet<>();
      String last = laterId + "_" + sifang.shop().order(laterId).text("/version");
      cursor = eventually().until(() -> readFeed(from, ids), unused -> ids.contains(last));
      assertThat(ids).doesNotContainAnyElementsOf(usedIds);
      usedIds.addAll(ids);
    }
  }

  @Test
  void anOrderThatIsSentAgainWhileItsWarehouseIsAwayShipsOnce() {
    Person leaver = Person.packerIn("east", sifang.operator());
    Session atTheDesk = leaver.signIn(sifang.warehouse("east"));
    dump(Service.ORDERS);
    Order order = Order.to(HANGZHOU);
    String first = accepted(order);
    sifang.stack().program(EAST).stop();
    restore(Service.ORDERS);
    leaver.disable(sifang.operator());

    Reply again =
        eventually()
            .until(() -> sifang.shop().post("/orders", order), reply -> reply.status() != 503);
    String second = again.expect(201).text("/id");
    assertThat(recovery().list("/waitingFor")).map(JsonNode::asText).containsExactly("east");
    sifang.stack().program(EAST).start().awaitReady();
    awaitAgreement();

    eventually().until(() -> !atTheDesk.isOpen());
    assertThat(sifang.shop().awaitStatus(second, "ON_HOLD").text("/hold/reason"))
        .isEqualTo("POSSIBLE_DUPLICATE");
    awaitShipments(second, "east:CANCELLED");
    assertThat(sifang.shop().post("/orders", order).expect(200).text("/id")).isEqualTo(first);
    assertThat(sifang.shop().awaitAccepted(first).text("/attention")).contains(second);
    cancel(second);
    for (String id : List.of(first, second)) {
      sifang.operator().delete("/orders/" + id + "/attention").expect(200);
    }
  }

  @Test
  void whenBothSidesAreRestoredOnlyAnOperatorOpensTheDesk() {
    Person packer = Person.packerIn("east", sifang.operator());
    packer.signIn(sifang.warehouse("east"));
    dump(Service.ORDERS);
    String between = accepted(Order.to(HANGZHOU));
    dump(EAST);
    sifang.stack().program(Service.ORDERS).stop();
    assertThat(desk().text("/state")).as("An outage alone shuts no desk").isEqualTo("OPEN");
    packer.trySignIn(sifang.warehouse("east")).expect(303);
    restore(EAST);
    assertThat(ship("east", between).expectProblem(503).text("/code")).isEqualTo("deskMending");
    packer.trySignIn(sifang.warehouse("east")).expect(403);
    restore(Service.ORDERS);
    awaitAgreement();

    sifang.shop().awaitAccepted(between);
    assertThat(desk().text("/state")).isEqualTo("UNWITNESSED");
    packer.signIn(sifang.warehouse("east"));
    assertThat(ship("east", between).expectProblem(503).text("/detail"))
        .contains(desk().json().required("checkSince").asText());
    String reason = "{\"reason\": \"Checked against the carrier's list\"}";
    sifang.warehouse("east").post("/desk/open", reason).expect(403);
    assertThat(
            sifang
                .operatorAt(EAST)
                .post("/desk/open", reason)
                .expect(200)
                .text("/openings/0/reason"))
        .contains("carrier's list");
    ship("east", between).expect(200);
  }

  /** Takes minutes, so it runs only when it is given a number. It prints how long mending took. */
  @Test
  @EnabledIfSystemProperty(named = "restore.orders", matches = "[0-9]+")
  void mendingManyShipmentsSurvivesAKill() throws SQLException {
    int count = Integer.getInteger("restore.orders");
    dump(Service.ORDERS);
    String rows =
        IntStream.range(0, count)
            .mapToObj(i -> "MANY-%d,张三,138%08d,%s,TEA-01,1\n".formatted(i, i, HANGZHOU))
            .collect(joining("", "reference,name,phone,address,sku,quantity\n", ""));
    sifang.shop().call("POST", "/imports", rows, "Content-Type", "text/csv").join().expect(200);
    patiently()
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> acceptedIn(Service.ORDERS) >= count);

    for (String service : List.of(Service.ORDERS, EAST)) {
      long before = acceptedIn(service);
      if (service.equals(EAST)) {
        empty(service);
      } else {
        restore(service);
      }
      long start = System.nanoTime();
      patiently().pollInterval(Duration.ofSeconds(1)).until(() -> acceptedIn(service) > count / 2);
      Program program = sifang.stack().program(service);
      program.signal(Signal.KILL);
      program.stop();
      assertThat(acceptedIn(service)).isLessThan(before);
      program.start().awaitReady();
      patiently().until(() -> recovery().text("/state").equals("AGREED"));
      System.out.printf(
          "Mended %s in %d s%n", service, Duration.ofNanos(System.nanoTime() - start).toSeconds());
      assertThat(acceptedIn(service)).isEqualTo(before);
    }
  }

  private static long acceptedIn(String service) throws SQLException {
    try (Connection connection = sifang.stack().servers().databaseOf(service).connect();
        ResultSet row =
            connection
                .createStatement()
                .executeQuery("SELECT count(*) FROM shipments WHERE status = 'ACCEPTED'")) {
      row.next();
      return row.getLong(1);
    }
  }

  private static void moveNorth(String id) {
    sifang.operator().post("/orders/" + id + "/move", "{\"region\": \"north\"}");
    awaitShipments(id, "east:CANCELLED", "north:ACCEPTED");
  }

  /** Adds the id of every event after the cursor, and returns the next cursor. */
  private static String readFeed(String cursor, Set<String> ids) {
    Reply page =
        sifang
            .shop()
            .get("/events?limit=500" + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
            .expect(200);
    ids.addAll(Json.each(page.list("/items"), "/id"));
    return page.list("/items").isEmpty() ? page.text("/next") : readFeed(page.text("/next"), ids);
  }

  private static Reply recovery() {
    return sifang.operator().get("/recovery");
  }

  private static Reply desk() {
    return sifang.warehouse("east").get("/desk").expect(200);
  }

  private static void awaitAgreement() {
    eventually()
        .untilAsserted(
            () -> assertThat(recovery().text("/state")).as("%s", recovery()).isEqualTo("AGREED"));
    eventually().until(() -> sifang.shop().get("/orders").status() == 200);
  }

  private void dump(String service) {
    Servers servers = sifang.stack().servers();
    servers.postgresTools().dump(servers.databaseOf(service), dumps.resolve(service));
  }

  private void restore(String service) {
    replace(
        service,
        database -> {
          try (InputStream dump = Files.newInputStream(dumps.resolve(service))) {
            sifang.stack().servers().postgresTools().restore(database, dump);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static void empty(String service) {
    replace(service, database -> {});
  }

  private static void replace(String service, Consumer<Database> fill) {
    Program program = sifang.stack().program(service);
    program.stop();
    fill.accept(sifang.stack().servers().postgres().recreate(service));
    program.start().awaitReady();
  }
}
