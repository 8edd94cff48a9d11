package io.sifang.warehouse;

import static io.sifang.testing.RealServers.asWarehouse;
import static io.sifang.testing.SampleMessages.plainRequest;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Address;
import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.message.NumberedEvent;
import io.sifang.model.message.Report;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.inbox.Inbox;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.Depot;
import io.sifang.warehouse.persistence.EventCounter;
import io.vertx.core.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Plays the order service and the packers for the warehouse east. Requests go to the inbox in the
 * batches that a test chooses, and events are read from the broker.
 */
public abstract class InTheWarehouse {
  protected static final Region EAST = new Region("east");

  /** Each test has SKUs of its own. */
  protected final String tea = "TEA-" + UUID.randomUUID();

  protected final String cup = "CUP-" + UUID.randomUUID();

  @Inject Inbox inbox;
  @Inject Codec codec;
  @Inject EventCounter counter;

  private BrokerTap broker;
  private List<Delivery> published;
  private long numberAtTheStart;

  @BeforeEach
  void listenToEvents() throws IOException {
    broker = new BrokerTap();
    published = broker.listen(Map.of(BrokerNames.EVENTS, "#", BrokerNames.REPORTS, "east"));
    numberAtTheStart = latestEventNumber();
  }

  @AfterEach
  void stopListening() {
    broker.close();
  }

  /** A request for items that the order service does not know to be counted. */
  protected static ShipmentRequested request(Item... items) {
    return request(EAST, List.of(), items);
  }

  protected static ShipmentRequested request(Region to, List<String> tracked, Item... items) {
    return plainRequest(
        UUID.randomUUID(),
        UUID.randomUUID(),
        "tea",
        "R-1",
        to,
        to,
        new Recipient("张三", "13800000000"),
        Address.of("浙江省杭州市西湖区文三路90号"),
        List.of(items),
        tracked);
  }

  /** Another shipment of the same order, as an amendment makes. */
  protected static ShipmentRequested successorOf(ShipmentRequested old, Item... items) {
    return plainRequest(
        UUID.randomUUID(),
        old.orderId(),
        old.shop(),
        old.reference(),
        old.region(),
        old.warehouse(),
        old.recipient(),
        old.address(),
        List.of(items),
        old.tracked());
  }

  /** As one batch. */
  protected void receive(Request... batch) {
    QuarkusTransaction.requiringNew()
        .run(() -> inbox.handle(Stream.of(batch).map(codec::encode).toList()));
  }

  /** Every event since the test began, in the order of arrival, once the latest is among them. */
  protected List<NumberedEvent> events() {
    long latest = latestEventNumber();
    return await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .until(
            this::eventsSoFar,
            events ->
                latest == numberAtTheStart
                    || events.stream().anyMatch(event -> event.eventNumber() == latest));
  }

  protected long latestEventNumber() {
    return QuarkusTransaction.requiringNew().call(counter::lock);
  }

  protected List<Report> reportsSoFar() {
    return published.stream()
        .map(delivery -> codec.decode(delivery.getBody(), Report.class))
        .toList();
  }

  private List<NumberedEvent> eventsSoFar() {
    return reportsSoFar().stream()
        .filter(NumberedEvent.class::isInstance)
        .map(NumberedEvent.class::cast)
        .filter(event -> event.eventNumber() > numberAtTheStart)
        .toList();
  }

  protected <T> List<T> events(Class<T> kind) {
    return events().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** What was reported of a shipment, as status and version: {@code ACCEPTED 1}. */
  protected List<String> reportsOf(ShipmentRequested request) {
    return events(ShipmentChanged.class).stream()
        .filter(event -> event.shipmentId().equals(request.shipmentId()))
        .map(event -> event.status() + " " + event.version())
        .toList();
  }

  protected static void count(String sku, long onHand) {
    asWarehouse("east").body(Map.of("onHand", onHand)).put("/stock/" + sku).then().statusCode(200);
  }

  /** On hand, then reserved: {@code 5/3}. */
  protected static String stockOf(String sku) {
    JsonPath stock =
        asWarehouse("east").get("/stock/" + sku).then().statusCode(200).extract().jsonPath();
    return stock.getLong("onHand") + "/" + stock.getLong("reserved");
  }

  protected static ValidatableResponse read(ShipmentRequested request) {
    return asWarehouse("east").get("/shipments/" + request.shipmentId()).then();
  }

  protected static ValidatableResponse ship(ShipmentRequested request) {
    return step(request, "ship", Depot.trackingOf(request.shipmentId()));
  }

  protected static ValidatableResponse deliver(ShipmentRequested request) {
    return step(request, "deliver", "");
  }

  protected static ValidatableResponse reject(ShipmentRequested request) {
    return step(request, "reject", Map.of("reason", "Damaged"));
  }

  protected static ValidatableResponse step(ShipmentRequested request, String step, Object body) {
    return asWarehouse("east")
        .body(body instanceof String text ? text : Json.encode(body))
        .post("/shipments/" + request.shipmentId() + "/" + step)
        .then();
  }
}
