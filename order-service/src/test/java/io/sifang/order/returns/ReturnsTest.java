package io.sifang.order.returns;

import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.testing.RealServers.asOperator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Item;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.ReturnedItem;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ReturnAnswered.Verdict;
import io.sifang.model.message.ReturnBooked;
import io.sifang.model.message.ReturnRequested;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.privacy.WarehouseErasures;
import io.sifang.order.returns.persistence.ReturnTable;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ReturnsTest {
  private static final Region EAST = new Region("east");
  private static final Region WEST = new Region("west");

  @Inject WarehouseReports warehouses;
  @Inject ReturnTable table;
  @Inject WarehouseErasures erasures;

  private JsonPath order;
  private UUID parcel;
  private String sku;
  private int sent;

  @BeforeEach
  void placeAnOrder() {
    order = anOrder().to("浙江省杭州市西湖区文三路90号").place();
    parcel = order.getUUID("shipments[0].id");
    sku = order.getString("items[0].sku");
    sent = order.getInt("items[0].quantity");
  }

  private void ship() {
    warehouses.step(order, EAST, ShipmentStatus.SHIPPED);
  }

  private ParcelReturn comingBack(Region at, String reference, int units) {
    return new ParcelReturn(
        UUID.randomUUID(),
        parcel,
        at,
        reference,
        List.of(new ReturnedItem(sku, units, true)),
        "packer:li",
        Instant.EPOCH);
  }

  private Optional<Verdict> ask(ParcelReturn asked) {
    warehouses.send(new ReturnRequested(asked, asked.warehouse().equals(EAST)));
    return table.of(List.of(parcel)).stream()
        .filter(judged -> judged.parcelReturn().id().equals(asked.id()))
        .map(JudgedReturn::verdict)
        .findFirst();
  }

  private void book(ParcelReturn booked) {
    warehouses.send(new ReturnBooked(booked, warehouses.nextNumber()));
  }

  private JsonPath returns() {
    return asOperator().get(pathOf(order) + "/returns").then().statusCode(200).extract().jsonPath();
  }

  @Test
  void aReturnShowsOnceInTheOrderAndOnlyWhenItIsBooked() {
    ship();
    ParcelReturn back = comingBack(WEST, "R-1", sent);

    assertThat(ask(back)).contains(Verdict.GRANTED);
    assertThat(returns().getList("items")).isEmpty();
    book(back);
    book(back);

    assertThat(returns().getList("items.warehouse")).containsExactly("west");
    JsonPath history = asOperator().get(pathOf(order) + "/history").jsonPath();
    assertThat(history.getList("items.event")).endsWith("SHIPPED", "RETURNED");
    assertThat(history.getString("items[-1].by")).isEqualTo("packer:li");
    assertThat(read(order).getString("attention")).isNull();
  }

  @Test
  void ofTwoWarehousesThatAskForTheSameUnitsAtOnceOneIsRefused() {
    ship();

    CompletableFuture<Optional<Verdict>> east =
        CompletableFuture.supplyAsync(() -> ask(comingBack(EAST, "R-1", sent)));
    Optional<Verdict> west = ask(comingBack(WEST, "R-2", sent));

    assertThat(List.of(east.join().orElseThrow(), west.orElseThrow()))
        .containsExactlyInAnyOrder(Verdict.GRANTED, Verdict.TOO_MANY);
  }

  @Test
  void aRefusalStandsButTheSenderIsLeftToAskAgain() {
    ParcelReturn elsewhere = comingBack(WEST, "R-1", 1);
    ParcelReturn atTheSender = comingBack(EAST, "R-2", 1);
    assertThat(ask(elsewhere)).contains(Verdict.NOT_SHIPPED);
    assertThat(ask(atTheSender)).isEmpty();

    ship();

    assertThat(ask(elsewhere)).contains(Verdict.NOT_SHIPPED);
    assertThat(ask(atTheSender)).contains(Verdict.GRANTED);
  }

  @Test
  void aReferenceCountsOnceEvenIfItsWarehouseHasForgottenIt() {
    ship();
    ask(comingBack(WEST, "R-1", sent));
    ParcelReturn again = comingBack(WEST, "R-1", sent);

    assertThat(ask(comingBack(EAST, "R-1", sent))).contains(Verdict.REFERENCE_USED);
    assertThat(ask(again)).contains(Verdict.GRANTED);
    book(again);

    ParcelAccount account =
        new ParcelAccount(List.of(new Item(sku, sent)), table.of(List.of(parcel)));
    assertThat(account.verdictOn(comingBack(WEST, "R-1", sent))).isEqualTo(Verdict.ALREADY_COUNTED);
    assertThat(returns().getList("items")).hasSize(1);
  }

  @Test
  void erasureTakesTheReferenceOfAnEarlierAndOfALaterReturn() {
    ship();
    book(comingBack(WEST, "张三的退货", sent));

    asOperator()
        .contentType("application/json")
        .body(Map.of("orderId", order.getString("id")))
        .post("/erasures")
        .then()
        .statusCode(202);
    awaitErasedReferences(1);

    assertThat(erasures.requestTo(WEST).returnedParcels()).contains(parcel);
    ParcelAccount account =
        new ParcelAccount(List.of(new Item(sku, sent)), table.of(List.of(parcel)));
    assertThat(account.verdictOn(comingBack(WEST, "张三的退货", sent)))
        .isEqualTo(Verdict.ALREADY_COUNTED);

    assertThat(ask(comingBack(EAST, "又是张三", 1))).contains(Verdict.TOO_MANY);
    awaitErasedReferences(2);
  }

  private void awaitErasedReferences(int count) {
    await()
        .until(
            () ->
                table.of(List.of(parcel)).stream()
                        .filter(judged -> judged.parcelReturn().wasErased())
                        .count()
                    == count);
  }

  @Test
  void aBookingThatARestoreHadLostCountsAndFlagsTheOrderIfItIsTooMuch() {
    ship();
    ask(comingBack(EAST, "R-2", sent));

    book(comingBack(WEST, "R-1", 1));

    assertThat(read(order).getString("attentionCode")).isEqualTo("moreReturnedThanSent");
  }
}
