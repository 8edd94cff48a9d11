package io.sifang.order.orders;

import static io.sifang.order.routing.Fixtures.HANGZHOU;
import static io.sifang.order.routing.Fixtures.LOCATOR;
import static io.sifang.order.routing.Fixtures.ROUTER;
import static io.sifang.order.routing.Fixtures.WAREHOUSES;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Skus;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.catalogue.Excerpt;
import io.sifang.order.catalogue.Product;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.ProductLookup;
import io.sifang.order.routing.ReleaseCursor;
import io.sifang.order.routing.RestoreGuard;
import io.sifang.order.routing.freight.Pricing;
import io.sifang.order.warehouses.capacity.Capacity;
import io.sifang.support.text.Phrase;
import io.sifang.testing.Depot;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** One order and four warehouses in memory. Messages move only when a test moves them. */
final class World {
  static final ChangeRequest ASK =
      new ChangeRequest("operator:test", Phrase.verbatim("A test asked"), false);
  static final ChangeRequest FORCE =
      new ChangeRequest("operator:test", Phrase.verbatim("A test forced"), true);

  final Map<Region, Depot> depots = new LinkedHashMap<>();
  final WarehouseRecords records = new WarehouseRecords(depots);
  private long lastId;
  final AllocationContext context;
  Order order;
  Consumer<ShipmentChanged> listener = this::apply;
  Recipient recipient = new Recipient("张三", "13800000000");

  World() {
    this(Pricing.NONE, List.of());
  }

  World(Pricing pricing, List<Product> products) {
    Capacity capacity = Capacity.unlimited();
    Excerpt excerpt =
        new Excerpt(
            products.stream()
                .collect(toMap(product -> Skus.fold(product.sku()), product -> product)),
            Map.of());
    context =
        new AllocationContext(
            ROUTER.with(pricing),
            capacity,
            new ReleaseCursor(0, 0),
            LOCATOR,
            () -> new UUID(0, ++lastId),
            Instant.EPOCH,
            RestoreGuard.NONE,
            products.isEmpty()
                ? ProductLookup.NO_CATALOGUE
                : new ProductLookup(() -> excerpt, capacity.stock()));
    WAREHOUSES.regions().forEach(region -> depots.put(region, new Depot(region)));
  }

  void stock(Region region, String sku, long units) {
    Depot depot = depots.get(region);
    depot.available().put(sku, units);
    context.capacity().stock().report(region, depot.levels(), depot.nextEventNumber());
  }

  void place(Item... items) {
    place(OrderDetails.NONE, items);
  }

  void place(OrderDetails details, Item... items) {
    OrderContent content =
        new OrderContent(recipient, Address.of(HANGZHOU), List.of(items), details);
    order =
        new Order(
            context.ids().get(), new OrderKey("tea", "1"), content, "shop:tea", context.now());
    order.holdForNotes(NotePolicy.SELLER);
    order.routeNew(LOCATOR.survey(content.address()), List.of(), context);
  }

  /** A replacement has two answers. */
  List<ShipmentChanged> deliverAll(Request request) {
    return records.receive(request);
  }

  ShipmentChanged deliver(Request request) {
    return depots.get(request.warehouse()).receive(request);
  }

  void hear(ShipmentChanged event) {
    context.capacity().stock().report(event.warehouse(), event.stock(), event.eventNumber());
    listener.accept(event);
  }

  private void apply(ShipmentChanged event) {
    assertThat(order.apply(event, context)).isNotInstanceOf(ChangeOutcome.Refused.class);
  }

  /** The latest shipment of a warehouse takes a step, and the order service is not told yet. */
  ShipmentChanged unheard(Region region, ShipmentStatus next) {
    Depot depot = depots.get(region);
    UUID latest = List.copyOf(depot.parcels().keySet()).get(depot.parcels().size() - 1);
    return depot.move(
        latest, next, next == ShipmentStatus.REJECTED ? new Rejection("Damaged", List.of()) : null);
  }

  void happen(Region region, ShipmentStatus next) {
    hear(unheard(region, next));
  }

  /** Sends every open request again, as a resync does, until none is left. */
  void answerAll() {
    for (int round = 0; !order.openRequests().isEmpty(); round++) {
      if (round == 50) {
        throw new AssertionError("The order goes round in circles");
      }
      order.openRequests().forEach(request -> deliverAll(request).forEach(this::hear));
    }
  }

  /** The parcels that their warehouses have yet to send. */
  List<Depot.Parcel> unshipped() {
    return depots.values().stream()
        .flatMap(depot -> depot.parcels().values().stream())
        .filter(parcel -> parcel.status().isUnshipped())
        .toList();
  }

  List<OrderEvent.Type> events() {
    return order.newEvents().stream().map(OrderEvent::event).toList();
  }
}
