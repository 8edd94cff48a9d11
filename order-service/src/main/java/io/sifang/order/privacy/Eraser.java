package io.sifang.order.privacy;

import static java.util.stream.Collectors.groupingBy;

import io.sifang.address.Resolution;
import io.sifang.model.Address;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.message.ErasedOrder;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.Shipment;
import io.sifang.order.orders.changes.OrderUnitOfWork;
import io.sifang.order.orders.persistence.ErasureQueries;
import io.sifang.order.orders.persistence.History;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.privacy.persistence.PendingErasures;
import io.sifang.order.privacy.persistence.RemainingCopies;
import io.sifang.order.returns.ErasedOrderReturned;
import io.sifang.order.returns.persistence.ReturnTable;
import io.sifang.order.routing.Locator;
import io.sifang.support.privacy.OrdersErased;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Erases orders in this database, and notes where copies of them remain. */
@Singleton
@Transactional
class Eraser {
  /** Routing waits while one batch is erased. */
  static final int BATCH = 100;

  private final OrderUnitOfWork unitOfWork;
  private final Orders orders;
  private final ErasureQueries queries;
  private final History history;
  private final ReturnTable returns;
  private final PendingErasures pending;
  private final RemainingCopies copies;
  private final Event<OrdersErased> erased;
  private final Event<WarehousesMustErase> mustErase;

  Eraser(
      OrderUnitOfWork unitOfWork,
      Orders orders,
      ErasureQueries queries,
      History history,
      ReturnTable returns,
      PendingErasures pending,
      RemainingCopies copies,
      Event<OrdersErased> erased,
      Event<WarehousesMustErase> mustErase) {
    this.unitOfWork = unitOfWork;
    this.orders = orders;
    this.queries = queries;
    this.history = history;
    this.returns = returns;
    this.pending = pending;
    this.copies = copies;
    this.erased = erased;
    this.mustErase = mustErase;
  }

  /** Passes over the orders that are open by the time they are locked. */
  void eraseIfClosed(Collection<UUID> ids, String by) {
    orders.lock(ids);
    erase(queries.closedAmong(ids), by);
  }

  /** Passes over the orders that have a new step or a flag by the time they are locked. */
  void eraseIfClosedBefore(Instant time, Collection<UUID> ids) {
    orders.lock(ids);
    erase(queries.closedBeforeAmong(time, ids), OrderEvent.SYSTEM);
  }

  /** It is safe to repeat. */
  void erase(Collection<UUID> ids, String by) {
    if (ids.isEmpty()) {
      return;
    }
    List<Order> done =
        unitOfWork.ofAll(
            ids,
            Set.of(),
            (locked, context) -> {
              locked.forEach(
                  order -> order.erase(areaOf(order, context.locator()), by, context.now()));
              return locked;
            });
    List<UUID> doneIds = done.stream().map(Order::id).toList();
    history.eraseTypedTextOf(done);
    queries.eraseTitlesInShipmentsOf(doneIds);
    erased.fire(new OrdersErased(doneIds));
    Map<UUID, List<ParcelReturn>> returnsByParcel =
        returns.eraseReferencesOf(queries.shipmentsOf(doneIds)).stream()
            .collect(groupingBy(ParcelReturn::shipmentId));
    List<RemainingCopies.Copy> remaining = new ArrayList<>();
    Set<Region> warehouses = new HashSet<>();
    for (Order order : done) {
      ErasedOrder erasedOrder = new ErasedOrder(order.id(), order.address());
      remaining.add(new RemainingCopies.Copy(RemainingCopies.HERE, erasedOrder));
      for (Region warehouse : warehousesOf(order, returnsByParcel)) {
        remaining.add(new RemainingCopies.Copy(warehouse.name(), erasedOrder));
        warehouses.add(warehouse);
      }
    }
    copies.add(remaining);
    pending.remove(doneIds);
    mustErase.fire(new WarehousesMustErase(warehouses));
  }

  /** The order is erased once more, here and in its warehouses. */
  void eraseLateReturn(@Observes ErasedOrderReturned late) {
    pending.add(List.of(late.orderId()), OrderEvent.SYSTEM);
  }

  /** Enough for the counts, and for a simulation of any zones but those by postal code. */
  private static Address areaOf(Order order, Locator locator) {
    if (order.place() != null) {
      return Address.of(order.place().fullName());
    }
    String country =
        locator.locate(order.address()) instanceof Resolution.Foreign abroad
            ? abroad.country()
            : null;
    return new Address(null, country, null, null, null, null, null);
  }

  /** Also those that rejected it, gave it up or took a return of it. */
  private static Set<Region> warehousesOf(
      Order order, Map<UUID, List<ParcelReturn>> returnsByParcel) {
    Set<Region> warehouses = new HashSet<>();
    for (Shipment parcel : order.shipments()) {
      warehouses.add(parcel.warehouse());
      returnsByParcel
          .getOrDefault(parcel.id(), List.of())
          .forEach(back -> warehouses.add(back.warehouse()));
    }
    return warehouses;
  }
}
