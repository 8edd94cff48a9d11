package io.sifang.order.orders;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.support.time.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about all the shipments of one order, which has these goods. It changes none.
 */
record Shipments(List<Shipment> all, Goods goods) {
  /** Where the units of an order are: in live shipments, cancelled alone, or in neither. */
  private record Allocation(
      Map<Shipment, OrderLines> lines, OrderLines cancelled, OrderLines rest) {}

  static List<UUID> idsOf(List<Shipment> shipments) {
    return shipments.stream().map(Shipment::id).toList();
  }

  static List<Item> itemsOf(List<Shipment> shipments) {
    return shipments.stream().flatMap(shipment -> shipment.items().stream()).toList();
  }

  Optional<Shipment> withId(@Nullable UUID id) {
    return all.stream().filter(shipment -> shipment.id().equals(id)).findFirst();
  }

  /** The one that has taken this shipment's place. */
  Optional<Shipment> successorOf(Shipment old) {
    return all.stream()
        .filter(shipment -> shipment.hasReplacedAnother() && old.id().equals(shipment.replaces()))
        .findFirst();
  }

  Optional<Shipment> reportedBy(ShipmentChanged event) {
    return withId(event.shipmentId())
        .filter(shipment -> shipment.warehouse().equals(event.warehouse()));
  }

  /** Those that are neither rejected, cancelled nor tentative. */
  List<Shipment> live() {
    return where(shipment -> !shipment.status().isReleased() && !shipment.isTentative());
  }

  List<Shipment> thatHaveLeft() {
    return where(shipment -> shipment.status().hasLeft());
  }

  /** With the tentative ones, since their warehouses may have them. */
  List<Shipment> unshipped() {
    return where(shipment -> shipment.status().isUnshipped());
  }

  List<Shipment> unshipped(Predicate<Shipment> condition) {
    return where(condition.and(shipment -> shipment.status().isUnshipped()));
  }

  boolean anyHasLeft() {
    return all.stream().anyMatch(shipment -> shipment.status().hasLeft());
  }

  /** Whether the event answers a request that one of them has made. */
  boolean explain(ShipmentChanged event) {
    return reportedBy(event)
        .filter(shipment -> shipment.hasAskedFor(event.hold()))
        .filter(
            shipment ->
                event.status() != ShipmentStatus.CANCELLED
                    || shipment.isRecalled()
                    || shipment.status() == ShipmentStatus.CANCELLED
                    || wasEndedByKnownReplacement(event))
        .isPresent();
  }

  /** Whether the cause that the warehouse has kept is that of a request which they have made. */
  boolean explainRecallIn(ShipmentRecord record) {
    return record.recall() == null
        || reportedBy(record.asEvent()).filter(Shipment::isRecalled).isPresent()
        || (record.recall().equals(ReplaceRequested.CAUSE)
            && wasEndedByKnownReplacement(record.asEvent()));
  }

  private boolean wasEndedByKnownReplacement(ShipmentChanged event) {
    Replacement verdict = event.replacement();
    return verdict != null && wasEndedByReplacement(event) && withId(verdict.newId()).isPresent();
  }

  /** Whether it is an old parcel that gave way, or a new one that was refused. */
  static boolean wasEndedByReplacement(ShipmentChanged event) {
    Replacement verdict = event.replacement();
    return verdict != null
        && event.shipmentId().equals(verdict.made() ? verdict.oldId() : verdict.newId());
  }

  /** Whether a lost shipment had been replaced. For one of an earlier release, its status tells. */
  boolean supersede(ShipmentRecord lost) {
    UUID lostId = lost.request().shipmentId();
    return lost.request().order() == null
        ? lost.status().isReleased()
        : all.stream()
            .anyMatch(shipment -> !shipment.wasRefused() && shipment.id().compareTo(lostId) > 0);
  }

  /**
   * The pending move or correction, if a person asked for it after this lost request was made. That
   * was after the restore, so it applies to the lost shipment too.
   */
  @Nullable PendingChange askedAfter(ShipmentRequested lost, @Nullable PendingChange pending) {
    if (!(pending instanceof PendingChange.Move || pending instanceof PendingChange.Correction)
        || pending.by().equals(OrderEvent.SYSTEM)) {
      return null;
    }
    Instant lostAt = Ids.timeOf(lost.shipmentId());
    return all.stream()
            .filter(shipment -> pending.recalled().contains(shipment.id()))
            .anyMatch(shipment -> shipment.wasRecalledBefore(lostAt))
        ? null
        : pending;
  }

  /** Those that the change recalled too late. */
  List<Shipment> shippedDespite(PendingChange change) {
    return where(
        shipment -> shipment.status().hasLeft() && change.recalled().contains(shipment.id()));
  }

  /** Whether a warehouse has goods of the order, or may turn out to have shipped some. */
  boolean anyMayHaveGoods() {
    return all.stream()
        .anyMatch(shipment -> !shipment.status().isReleased() || shipment.isForced());
  }

  /** The warehouses that have rejected the order, and have not restocked any of its SKUs since. */
  Set<Region> barredWarehouses(StockHints stock) {
    return all.stream()
        .filter(shipment -> shipment.barsItsWarehouse(stock, goods.items()))
        .map(Shipment::warehouse)
        .collect(toSet());
  }

  /**
   * The ordered lines, and further ones for what these items and the live shipments have beyond.
   */
  List<Item> linesCovering(List<Item> more) {
    Map<String, Long> free = Item.unitsOf(unallocated().items());
    List<Item> lines = new ArrayList<>(goods.items());
    Item.unitsOf(more)
        .forEach(
            (sku, units) -> {
              long beyond = units - free.getOrDefault(sku, 0L);
              if (beyond > 0) {
                lines.add(new Item(sku, (int) beyond));
              }
            });
    return lines;
  }

  /**
   * The unshipped ones that must go for the rest to fit the order. The newest stay, because the
   * older ones are what they replaced.
   */
  List<Shipment> surplus() {
    Map<String, Long> room = roomBeside(thatHaveLeft());
    unitsIn(goods.cancelled()).forEach((sku, units) -> room.merge(sku, -units, Long::sum));
    List<Shipment> surplus = new ArrayList<>();
    for (Shipment shipment :
        unshipped(shipment -> !shipment.isRecalled()).stream()
            .sorted(comparing(Shipment::id).reversed())
            .toList()) {
      Map<String, Long> units = unitsIn(shipment.items());
      if (units.entrySet().stream()
          .allMatch(sku -> sku.getValue() <= room.getOrDefault(sku.getKey(), 0L))) {
        units.forEach((sku, count) -> room.merge(sku, -count, Long::sum));
      } else {
        surplus.add(shipment);
      }
    }
    return surplus;
  }

  /** Whether goods that have left are more than were ordered. */
  boolean hasShippedTooMuch() {
    return roomBeside(thatHaveLeft()).values().stream().anyMatch(units -> units < 0);
  }

  private Map<String, Long> roomBeside(List<Shipment> shipments) {
    Map<String, Long> room = unitsIn(goods.items());
    shipments.forEach(
        shipment ->
            unitsIn(shipment.items()).forEach((sku, units) -> room.merge(sku, -units, Long::sum)));
    return room;
  }

  private static Map<String, Long> unitsIn(List<Item> items) {
    return OrderLines.numbered(items).unitsByFoldedSku();
  }

  /** The units that are in no live shipment, and were not cancelled alone. */
  OrderLines unallocated() {
    return allocate().rest;
  }

  OrderLines cancelledAlone() {
    return allocate().cancelled;
  }

  /** The units that can still be cancelled: those that wait, and then the newest parcel's. */
  OrderLines open() {
    Allocation allocation = allocate();
    List<OrderLine> open = new ArrayList<>(allocation.rest.lines());
    unshipped(shipment -> !shipment.isTentative()).stream()
        .sorted(comparing(Shipment::id).reversed())
        .forEach(shipment -> open.addAll(requireNonNull(allocation.lines.get(shipment)).lines()));
    return new OrderLines(open);
  }

  /** The lines in each shipment but the tentative ones. */
  Map<Shipment, OrderLines> lines() {
    Map<Shipment, OrderLines> lines = allocate().lines;
    for (Shipment released : where(shipment -> shipment.status().isReleased())) {
      OrderLines whole = OrderLines.numbered(goods.items());
      lines.put(
          released,
          released
              .lines()
              .orElseGet(() -> whole.withSurplus(new FreeUnits(whole).take(released.items()))));
    }
    return lines;
  }

  /** Shipments without line numbers, and then the cancelled units, share what the others leave. */
  private Allocation allocate() {
    OrderLines whole = OrderLines.numbered(goods.items());
    OrderLines rest = whole;
    Map<Shipment, OrderLines> allocated = new HashMap<>();
    List<Shipment> unnumbered = new ArrayList<>();
    for (Shipment shipment : live()) {
      OrderLines lines = shipment.lines().orElse(null);
      if (lines == null) {
        unnumbered.add(shipment);
      } else {
        allocated.put(shipment, lines);
        rest = rest.minus(lines);
      }
    }
    if (unnumbered.isEmpty() && goods.cancelled().isEmpty()) {
      return new Allocation(allocated, OrderLines.NONE, rest);
    }
    FreeUnits free = new FreeUnits(rest);
    List<FreeUnits.Share> shares =
        free.shareAmong(unnumbered.stream().map(Shipment::items).toList());
    for (int i = 0; i < shares.size(); i++) {
      allocated.put(unnumbered.get(i), whole.withSurplus(shares.get(i)));
    }
    OrderLines cancelled = free.take(goods.cancelled()).lines();
    return new Allocation(allocated, cancelled, free.rest());
  }

  private List<Shipment> where(Predicate<Shipment> condition) {
    return all.stream().filter(condition).toList();
  }
}
