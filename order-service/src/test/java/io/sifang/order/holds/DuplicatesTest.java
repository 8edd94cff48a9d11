package io.sifang.order.holds;

import static io.sifang.model.ShipmentStatus.SHIPPED;
import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.order.ApiOrder.stateOf;
import static io.sifang.order.routing.Fixtures.CHENGDU;
import static io.sifang.order.routing.Fixtures.EAST;
import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.order.ApiOrder;
import io.sifang.order.intake.Placement;
import io.sifang.order.intake.Placing;
import io.sifang.order.intake.Submission;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderDetails;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.OrderStatus;
import io.sifang.order.routing.Fixtures;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The same order under two shops is shipped once, unless a person says that it is two. */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class DuplicatesTest {
  private final ApiOrder order = anOrder().of(new Item("CUP", 2), new Item("POT", 1));

  @Inject Placing placing;
  @Inject WarehouseReports warehouses;

  @Test
  void aTwinIsHeldHoweverItIsWrittenAndNamesNoOtherShop() {
    JsonPath first = order.place();
    warehouses.step(first, EAST, SHIPPED);

    JsonPath twin =
        order
            .withReference(order.reference() + " ")
            .withPhone("+86 138-0000-0000")
            .of(new Item("pot", 1), new Item("CUP", 1), new Item("CUP", 1))
            .placeAs(asShop("silk"));

    assertThat(stateOf(twin)).isEqualTo("POSSIBLE_DUPLICATE");
    assertThat(twin.getList("shipments")).isEmpty();
    assertThat(twin.prettify()).doesNotContain("tea", first.getString("id"));
  }

  @Test
  void anotherPhoneOrOtherItemsMakeAnotherOrder() {
    order.place();

    assertThat(stateOf(order.withPhone("13900000000").placeAs(asShop("silk")))).isEqualTo("ROUTED");
    assertThat(stateOf(order.of(new Item("CUP", 2)).placeAs(asOperator()))).isEqualTo("ROUTED");
  }

  @Test
  void aVirtualNumberHasTwinsToo() {
    order.withPhone("18400001234-5678").place();

    assertThat(stateOf(order.withPhone("18400001234转5678").placeAs(asOperator())))
        .isEqualTo("POSSIBLE_DUPLICATE");
  }

  @Test
  void aCancelledOrderHasNoTwin() {
    asShop("tea").post(pathOf(order.to("不知道").place()) + "/cancel").then().statusCode(202);

    assertThat(stateOf(order.placeAs(asOperator()))).isEqualTo("ROUTED");
  }

  @Test
  void onlyAPersonsWordEndsTheHold() {
    order.place();
    JsonPath twin = order.placeAs(asShop("silk"));

    asShop("silk").body(Map.of("text", CHENGDU)).put(pathOf(twin) + "/address");
    assertThat(stateOf(read(twin))).isEqualTo("POSSIBLE_DUPLICATE");

    asShop("tea").post(pathOf(twin) + "/release").then().statusCode(404);
    asShop("silk").post(pathOf(twin) + "/release").then().statusCode(200);
    asShop("silk").post(pathOf(twin) + "/release").then().statusCode(200);
    assertThat(read(twin).getList("shipments.region")).containsExactly("west");
    assertThat(asOperator().get(pathOf(twin) + "/history").jsonPath().getList("items.event"))
        .containsExactly(
            "PLACED", "HELD", "CORRECTION_ASKED", "CORRECTED", "HELD", "RELEASED", "ROUTED");
  }

  @Test
  void aReleaseOfWhatHasChangedSinceItWasReadIsRefused() {
    order.place();
    JsonPath twin = order.placeAs(asShop("silk"));
    String etag = asShop("silk").get(pathOf(twin)).header("ETag");
    asShop("silk").body(Map.of("text", CHENGDU)).put(pathOf(twin) + "/address");

    asOperator().header("If-Match", etag).post(pathOf(twin) + "/release").then().statusCode(412);

    etag = asShop("silk").get(pathOf(twin)).header("ETag");
    asOperator().header("If-Match", etag).post(pathOf(twin) + "/release").then().statusCode(200);
  }

  @Test
  void aTwinCanBeMovedOrCancelled() {
    order.place();
    JsonPath moved = order.placeAs(asShop("silk"));
    JsonPath cancelled = order.placeAs(asOperator());

    asOperator().body(Map.of("region", "north")).post(pathOf(moved) + "/move");
    asOperator().post(pathOf(cancelled) + "/cancel");

    assertThat(read(moved).getList("shipments.region")).containsExactly("north");
    assertThat(stateOf(read(cancelled))).isEqualTo("CANCELLED");
    asOperator().post(pathOf(cancelled) + "/release").then().statusCode(409);
  }

  @Test
  void aReleaseEndsNoOtherHold() {
    ApiOrder lost = order.to("不知道");
    asOperator().post(pathOf(lost.place()) + "/release").then().statusCode(409);

    JsonPath twin = lost.placeAs(asOperator());
    asOperator().post(pathOf(twin) + "/release").then().statusCode(200);
    asOperator().post(pathOf(twin) + "/release").then().statusCode(200);
    assertThat(stateOf(read(twin))).isEqualTo("UNKNOWN_ADDRESS");
  }

  @Test
  void ofTwinsInOneBatchTheFirstGoes() {
    assertThat(placing.place(List.of(submission("a"), submission("b"), submission("a"))))
        .extracting(placement -> placement.order().status())
        .containsExactly(OrderStatus.ROUTED, OrderStatus.ON_HOLD, OrderStatus.ROUTED);
  }

  @Test
  void ofTwinsThatRaceOneGoes() {
    ExecutorService threads = Executors.newFixedThreadPool(4);
    List<CompletableFuture<Placement>> racing =
        Stream.of("a", "b", "c", "d")
            .map(this::submission)
            .map(
                it ->
                    CompletableFuture.supplyAsync(() -> placing.place(List.of(it)).get(0), threads))
            .toList();
    threads.shutdown();

    assertThat(racing)
        .extracting(placement -> placement.join().order().status())
        .containsOnlyOnce(OrderStatus.ROUTED);
  }

  @Test
  void anOperatorPlacesAndListsForAShop() {
    JsonPath placed = order.placeAs(asOperator().queryParam("shop", "tea"));

    assertThat(placed.getString("shop")).isEqualTo("tea");
    order.sendAs(asShop("tea").queryParam("shop", "tea")).then().statusCode(200);
    order.sendAs(asShop("silk").queryParam("shop", "tea")).then().statusCode(403);
    order.sendAs(asOperator().queryParam("shop", "tea ")).then().statusCode(422);
    order.sendAs(asOperator().queryParam("shop", "Tea")).then().statusCode(422);
    assertThat(order.placeAs(asOperator().queryParam("shop", "taobao")).getString("shop"))
        .isEqualTo("taobao");
    assertThat(order.placeAs(asOperator()).getString("shop")).isEqualTo("operator");
    String list = "/orders?shop=tea&reference=" + order.reference();
    assertThat(asOperator().get(list).jsonPath().getList("items.shop")).containsExactly("tea");
    asShop("silk").get(list).then().statusCode(403);
  }

  private Submission submission(String shop) {
    Address address = Address.of(HANGZHOU);
    return new Submission(
        new OrderKey("twin-" + shop, order.reference()),
        new OrderContent(
            new Recipient("张三", order.phone()), address, order.items(), OrderDetails.NONE),
        Fixtures.LOCATOR.survey(address),
        "test");
  }
}
