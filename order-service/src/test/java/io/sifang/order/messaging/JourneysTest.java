package io.sifang.order.messaging;

import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.pathOf;
import static io.sifang.order.ApiOrder.read;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.Journey;
import io.sifang.model.Journey.Checkpoint;
import io.sifang.model.Journey.Incident;
import io.sifang.model.Journey.Stage;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.ReturnedItem;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.Report;
import io.sifang.model.message.ReturnBooked;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.Clerk;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.testing.Depot;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class JourneysTest {
  private static final Region EAST = new Region("east");
  private static final String WORDS = "<b>派件员王五 13900001111</b>";
  private static final Instant AT = Instant.parse("2026-05-01T02:00:00Z");

  private final Tracking label = Depot.trackingOf(UUID.randomUUID());

  @Inject WarehouseReports warehouses;
  @Inject Codec codec;

  private JsonPath order;

  @BeforeEach
  void placeAnOrder() {
    order = anOrder().place();
    warehouses.send(event(ShipmentStatus.ACCEPTED, 1, null));
  }

  private ShipmentChanged event(ShipmentStatus status, int version, Tracking tracking) {
    return plainEvent(
        order.getUUID("shipments[0].id"),
        order.getUUID("id"),
        "tea",
        EAST,
        EAST,
        status,
        version,
        warehouses.nextNumber(),
        null,
        tracking,
        null,
        List.of());
  }

  private static Journey journey(int revision, Stage stage, Incident incident) {
    List<Checkpoint> records =
        List.of(new Checkpoint(AT, "已揽收"), new Checkpoint(AT.plusSeconds(60), WORDS));
    return new Journey(
        revision, stage, incident, AT, stage == Stage.SIGNED_FOR ? AT : null, records);
  }

  private ShipmentChanged news(int revision, Stage stage, Incident incident) {
    return event(ShipmentStatus.SHIPPED, 2, label).with(journey(revision, stage, incident));
  }

  private List<String> steps() {
    List<String> all = asOperator().get(pathOf(order) + "/history").path("items.event");
    return all.subList(all.indexOf("SHIPPED") + 1, all.size());
  }

  @Test
  void eachStageIsOneStepHoweverTheNewsArrivesAndNoStepHasTheCarriersWords() {
    ShipmentChanged inTransit = news(3, Stage.IN_TRANSIT, null);

    warehouses.send(inTransit);
    warehouses.send(
        event(ShipmentStatus.SHIPPED, 2, label),
        news(2, Stage.COLLECTED, Incident.STALLED),
        inTransit);
    warehouses.send(news(4, Stage.IN_TRANSIT, null));
    assertThat(read(order).getString("shipments[0].journey.stage")).isEqualTo("IN_TRANSIT");
    warehouses.send(event(ShipmentStatus.DELIVERED, 3, label));
    warehouses.send(
        event(ShipmentStatus.DELIVERED, 3, label).with(journey(5, Stage.SIGNED_FOR, null)));

    assertThat(steps()).containsExactly("COLLECTED", "IN_TRANSIT", "DELIVERED");
    JsonPath delivered = read(order);
    assertThat(delivered.getString("status")).isEqualTo("DELIVERED");
    assertThat(delivered.getString("shipments[0].journey.signedAt")).isEqualTo(AT.toString());
    assertThat(delivered.getList("shipments[0].journey.checkpoints.text"))
        .containsExactly(WORDS, "已揽收");
    assertThat(asOperator().get(pathOf(order) + "/history").asString()).doesNotContain("王五");
    assertThat(page()).contains("Signed for", "&lt;b&gt;派件员王五");
  }

  @Test
  void anIncidentFlagsTheOrderUntilTheParcelMovesOn() {
    warehouses.send(news(1, Stage.AWAITING_PICKUP, Incident.NOT_COLLECTED));
    warehouses.send(news(2, Stage.AWAITING_PICKUP, Incident.NOT_COLLECTED));
    assertThat(read(order).getString("attentionCode")).isEqualTo("parcelNotCollected");
    assertThat(page()).contains("within 24 hours", "href=\"#reship-form\"", "id=\"reship-form\"");

    warehouses.send(news(3, Stage.COLLECTED, null));

    assertThat(read(order).getString("attention")).isNull();
    assertThat(steps())
        .containsExactly("NOT_COLLECTED", "FLAGGED", "COLLECTED", "INCIDENT_ENDED", "FLAG_CLEARED");
  }

  @Test
  void aFlagThatAnOperatorClearedComesBackOnlyForAnotherIncidentAndABookedReturnEndsIt() {
    warehouses.send(news(1, Stage.IN_TRANSIT, Incident.STALLED));
    asOperator().delete(pathOf(order) + "/attention").then().statusCode(200);
    warehouses.send(news(2, Stage.IN_TRANSIT, Incident.STALLED));
    assertThat(read(order).getString("attention")).isNull();

    warehouses.send(news(3, Stage.IN_TRANSIT, Incident.DELIVERY_REFUSED));
    warehouses.send(news(4, Stage.IN_TRANSIT, Incident.COMING_BACK));
    assertThat(read(order).getString("attention")).contains("way back").doesNotContain("refused");
    List<ReturnedItem> goods = List.of(new ReturnedItem("CUP", 1, false));
    ParcelReturn back =
        new ParcelReturn(
            UUID.randomUUID(),
            order.getUUID("shipments[0].id"),
            EAST,
            "RMA",
            goods,
            "operator:li",
            AT);
    warehouses.send(new ReturnBooked(back, warehouses.nextNumber()));

    assertThat(read(order).getString("attention")).isNull();
    assertThat(steps()).endsWith("COMING_BACK", "FLAGGED", "RETURNED", "FLAG_CLEARED");
  }

  @Test
  void anotherReasonToLookAtTheOrderOutlastsTheIncident() {
    warehouses.send(news(1, Stage.IN_TRANSIT, Incident.STALLED));
    List<ReturnedItem> tooMany = List.of(new ReturnedItem("CUP", 2, false));
    ParcelReturn back =
        new ParcelReturn(
            UUID.randomUUID(),
            order.getUUID("shipments[0].id"),
            EAST,
            "RMA",
            tooMany,
            "operator:li",
            AT);
    warehouses.send(new ReturnBooked(back, warehouses.nextNumber()));
    warehouses.send(news(2, Stage.IN_TRANSIT, Incident.CARRIER_PROBLEM));

    warehouses.send(news(3, Stage.IN_TRANSIT, null));

    assertThat(read(order).getString("attentionCode")).isEqualTo("moreReturnedThanSent");
    assertThat(steps()).endsWith("INCIDENT_ENDED");
    asOperator().delete(pathOf(order) + "/attention").then().statusCode(200);
  }

  @Test
  void lateNewsOfANumberThatWasCorrectedIsDropped() {
    warehouses.send(event(ShipmentStatus.SHIPPED, 3, Depot.trackingOf(UUID.randomUUID())));

    warehouses.send(news(1, Stage.IN_TRANSIT, Incident.COMING_BACK));

    assertThat(steps()).isEmpty();
    assertThat(read(order).getMap("shipments[0]")).doesNotContainKey("journey");
  }

  /** It knows no {@code journey}, and must neither park the event nor act on it twice. */
  @Test
  void toAnEarlierReleaseTheNewsIsARepeat() {
    ShipmentChanged news = news(1, Stage.COLLECTED, null);
    ShipmentChanged shipped = news.with((Journey) null);
    String body =
        new String(codec.encode(news).body(), UTF_8).replace("\"journey\"", "\"unknown\"");

    assertThat(codec.decode(body.getBytes(UTF_8), Report.class)).isEqualTo(shipped);
    assertThat(news.type()).isEqualTo(shipped.type());
    assertThat(codec.decode(codec.encode(news).body(), Report.class)).isEqualTo(news);
  }

  private String page() {
    return new Clerk("shop:tea").page("/console" + pathOf(order));
  }
}
