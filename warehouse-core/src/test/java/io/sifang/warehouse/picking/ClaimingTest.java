package io.sifang.warehouse.picking;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static io.sifang.testing.SampleMessages.withDetails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.shipments.PickFilter;
import io.sifang.warehouse.shipments.persistence.PickingQueue;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ClaimingTest extends OnTheFloor {
  private static final Instant NOON = Instant.parse("2030-01-01T04:00:00Z");

  @Test
  void twelvePackersWhoClaimAtOnceNeverGetTheSameParcel() throws Exception {
    List<ShipmentRequested> all = waiting(100);
    ExecutorService packers = Executors.newFixedThreadPool(12);
    CyclicBarrier together = new CyclicBarrier(12);
    Callable<List<String>> packer =
        () -> {
          together.await();
          return claim(8).getList("shipmentIds");
        };

    List<String> claimed = new ArrayList<>();
    try {
      for (Future<List<String>> wave : packers.invokeAll(Collections.nCopies(12, packer))) {
        claimed.addAll(wave.get());
      }
    } finally {
      packers.shutdown();
    }

    assertThat(claimed).containsExactlyInAnyOrderElementsOf(idsOf(all.subList(0, 96)));
    assertThat(claim(8).<String>getList("shipmentIds")).isEqualTo(idsOf(all.subList(96, 100)));
    claim(asPacker(), 8).statusCode(204);
  }

  @Test
  void urgentParcelsComeFirstThenTheEarliestToShipByThenTheOldest() {
    Item one = new Item(tea, 1);
    ShipmentRequested plain = parcel(one);
    ShipmentRequested later = withDetails(parcel(one), due(null, NOON.plusSeconds(1)));
    ShipmentRequested urgent = withDetails(parcel(one), due(Priority.URGENT, null));
    ShipmentRequested sooner = withDetails(parcel(one), due(null, NOON));
    ShipmentRequested urgentAndDue =
        withDetails(parcel(one), due(Priority.URGENT, NOON.plusSeconds(9)));
    ShipmentRequested held = withDetails(parcel(one), due(Priority.URGENT, NOON));
    ShipmentRequested younger = parcel(one);
    receive(younger, held, urgentAndDue, sooner, urgent, later, plain, hold(held, 1, true));
    List<String> inOrder = idsOf(urgentAndDue, urgent, sooner, later, plain, younger);

    assertThat(listedOneByOne()).isEqualTo(inOrder);
    assertThat(
            asPacker()
                .get("/exports/pick-list")
                .asString()
                .lines()
                .filter(row -> row.contains(shop))
                .map(row -> row.substring(4, 40)))
        .containsExactlyElementsOf(inOrder);
    assertThat(claim(3).<String>getList("shipmentIds")).isEqualTo(inOrder.subList(0, 3));
    assertThat(claim(9).<String>getList("shipmentIds")).isEqualTo(inOrder.subList(3, 6));
    receive(hold(held, 2, false));
    assertThat(claim(9).<String>getList("shipmentIds")).isEqualTo(idsOf(held));
  }

  @Inject PickingQueue queue;

  private List<String> listedOneByOne() {
    PickFilter own = new PickFilter(Optional.of(shop), Optional.empty(), false, Optional.empty());
    List<String> listed = new ArrayList<>();
    String cursor = null;
    do {
      Page<UUID> page = queue.next(own, List.of(), Paging.of(1, cursor));
      listed.addAll(page.map(UUID::toString).items());
      cursor = page.next();
    } while (cursor != null);
    return listed;
  }

  @Test
  void aWaveOfOneSkuLeavesASkuThatOnlyLooksLikeIt() {
    ShipmentRequested plain = parcel(new Item(tea + "-M2", 1));
    receive(parcel(new Item(tea + "-M²", 1)), plain);

    claimWith("sku", tea + "-m2", 9).body("shipmentIds", is(idsOf(plain)));
    claimWith("sku", tea + "-m²", 9).body("shipmentIds", hasSize(1));
  }

  @Test
  void aWaveMayKeepToOneSkuOrToParcelsOfAnySingleSku() {
    ShipmentRequested mixed = parcel(new Item(tea, 1), new Item(cup, 4));
    ShipmentRequested cups = parcel(new Item(cup, 1));
    ShipmentRequested teaOnTwoLines = parcel(new Item(tea, 1), new Item(tea, 2));
    ShipmentRequested teas = parcel(new Item(tea, 5));
    receive(mixed, cups, teaOnTwoLines, teas);

    claimWith("sku", tea.replace("TEA", " ｔｅａ"), 1)
        .body("shipmentIds", is(idsOf(teaOnTwoLines)))
        .body("totals", contains(Map.of("sku", tea, "quantity", 3)));
    claimWith("singleSku", true, 9).body("shipmentIds", is(idsOf(cups, teas)));
    claimWith("singleSku", true, 9).statusCode(204);
    claim(asPacker(), 9)
        .body(
            "totals",
            contains(Map.of("sku", cup, "quantity", 4), Map.of("sku", tea, "quantity", 1)));
  }

  private ValidatableResponse claimWith(String field, Object value, int limit) {
    return asPacker()
        .body(Map.of("limit", limit, "shop", shop, field, value))
        .post("/waves")
        .then();
  }

  @Test
  void aClaimThatIsSentTwiceMakesOneWave() {
    List<ShipmentRequested> all = waiting(3);
    String id =
        claim(asPacker().header("Idempotency-Key", shop), 1).statusCode(201).extract().path("id");

    claim(asPacker().header("Idempotency-Key", shop), 1).statusCode(201).body("id", is(id));
    claim(asPacker().header("Idempotency-Key", shop), 2).statusCode(409);
    claim(asOperator().header("Idempotency-Key", shop), 9)
        .body("shipmentIds", is(idsOf(all.subList(1, 3))));
  }

  @Test
  void aShopCannotClaimAndALimitIsNeeded() {
    claim(asShop("tea"), 1).statusCode(403);
    claim(asPacker(), 0).statusCode(422);
    asPacker()
        .body("{}")
        .post("/waves")
        .then()
        .statusCode(422)
        .body("errors[0].pointer", is("/limit"));
    asPacker().get("/waves/" + UUID.randomUUID()).then().statusCode(404);
  }
}
