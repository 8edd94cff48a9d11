package io.sifang.order.messaging;

import static io.sifang.model.message.Message.only;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Report;
import io.sifang.model.message.ReturnReport;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.SkuUseRequested;
import io.sifang.model.message.StockChanged;
import io.sifang.order.orders.ChangeOutcome;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderRestoration;
import io.sifang.order.orders.changes.OrderUnitOfWork;
import io.sifang.order.orders.persistence.Acceptances;
import io.sifang.order.orders.persistence.Acceptances.Accepted;
import io.sifang.order.orders.persistence.Departures;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.recovery.Discrepancies;
import io.sifang.order.recovery.Origins;
import io.sifang.order.returns.Returns;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.RestoreGuard;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.order.warehouses.state.RoutingState;
import io.sifang.order.warehouses.state.persistence.RoutingStateTable;
import io.sifang.support.messaging.broker.Unprocessable;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Applies a batch of reports to the orders and to the stock hints. */
@Singleton
class Reports {
  private final Acceptances acceptances;
  private final Departures departures;
  private final OrderUnitOfWork unitOfWork;
  private final SkuUses skuUses;
  private final Returns returns;
  private final Orders repository;
  private final SharedTrackingNumbers sharedNumbers;
  private final RoutingStateTable routingStates;
  private final WaybillWatch waybills;

  Reports(
      Acceptances acceptances,
      Departures departures,
      OrderUnitOfWork unitOfWork,
      SkuUses skuUses,
      Returns returns,
      Orders repository,
      SharedTrackingNumbers sharedNumbers,
      RoutingStateTable routingStates,
      WaybillWatch waybills) {
    this.acceptances = acceptances;
    this.departures = departures;
    this.unitOfWork = unitOfWork;
    this.skuUses = skuUses;
    this.returns = returns;
    this.repository = repository;
    this.sharedNumbers = sharedNumbers;
    this.routingStates = routingStates;
    this.waybills = waybills;
  }

  /**
   * Returns the events that a restore keeps from being applied. Any other event that makes no sense
   * is parked.
   */
  Discrepancies apply(List<Report> reports, Origins origins) {
    Discrepancies found = applyEvents(reports, origins);
    only(SkuUseRequested.class, reports).forEach(skuUses::answer);
    return found;
  }

  private Discrepancies applyEvents(List<Report> reports, Origins origins) {
    RoutingState state = routingStates.read();
    RestoreGuard guard = state.restoreGuard();
    List<WaybillWatch.Change> accounts =
        waybills.changesIn(only(Heartbeat.class, reports), state.workloads());
    List<ShipmentChanged> all = only(ShipmentChanged.class, reports);
    List<ReturnReport> returned = only(ReturnReport.class, reports);
    // All at once: locking the fast path's orders and then the others would break the lock order.
    repository.lock(ordersOf(all, returned, accounts));
    List<ShipmentChanged> events = all.stream().filter(event -> !origins.isVoid(event)).toList();
    List<Accepted> accepted =
        acceptances.record(
            events.stream()
                .filter(event -> isFirstAcceptance(event) && !guard.covers(event.orderId(), 0))
                .toList());
    Set<UUID> done = accepted.stream().map(Accepted::shipmentId).collect(toSet());
    List<ShipmentChanged> departed =
        departures.record(
            events.stream().filter(event -> !guard.covers(event.orderId(), 0)).toList());
    Set<ShipmentChanged> gone = Collections.newSetFromMap(new IdentityHashMap<>());
    gone.addAll(departed);
    List<ShipmentChanged> rest =
        events.stream()
            .filter(event -> !isFirstAcceptance(event) || !done.contains(event.shipmentId()))
            .filter(event -> !gone.contains(event))
            .toList();
    List<StockChanged> counts = only(StockChanged.class, reports);

    Set<String> skus = new HashSet<>();
    accepted.forEach(acceptance -> skus.addAll(acceptance.tracked()));
    counts.forEach(event -> event.stock().forEach(level -> skus.add(level.sku())));
    counts.forEach(event -> skus.addAll(event.removed()));
    rest.forEach(event -> event.stock().forEach(level -> skus.add(level.sku())));
    if (rest.isEmpty()
        && skus.isEmpty()
        && departed.isEmpty()
        && returned.isEmpty()
        && accounts.isEmpty()) {
      return Discrepancies.NONE;
    }
    return unitOfWork.ofAll(
        ordersOf(rest, returned, accounts),
        skus,
        (orders, context) -> {
          accounts.forEach(change -> change.apply(orders, context));
          // Counts first, so that whatever is routed again goes by the freshest.
          StockHints stock = context.capacity().stock();
          accepted.forEach(
              acceptance ->
                  stock.answered(acceptance.warehouse(), acceptance.items(), acceptance.tracked()));
          departed.forEach(event -> context.capacity().workloads().shipped(event.warehouse()));
          counts.forEach(event -> takeCounts(event, stock));
          rest.forEach(event -> takeCounts(event, stock));
          Discrepancies found = answer(rest, origins, orders, context);
          returns.apply(returned, orders, context);
          return found;
        });
  }

  private Set<UUID> ordersOf(
      List<ShipmentChanged> events,
      List<ReturnReport> returned,
      List<WaybillWatch.Change> accounts) {
    Set<UUID> ids = new HashSet<>(returns.ordersOf(returned));
    events.forEach(event -> ids.add(event.orderId()));
    accounts.forEach(change -> ids.addAll(change.waiting()));
    return ids;
  }

  private static void takeCounts(StockChanged event, StockHints stock) {
    stock.report(event.warehouse(), event.stock(), event.eventNumber());
    stock.remove(event.warehouse(), event.removed(), event.eventNumber());
  }

  /** A SKU that was lacking and comes without a count is one that the warehouse does not count. */
  private static void takeCounts(ShipmentChanged event, StockHints stock) {
    stock.report(event.warehouse(), event.stock(), event.eventNumber());
    if (event.rejection() != null) {
      List<String> uncounted = new ArrayList<>(event.rejection().lacking());
      uncounted.removeAll(event.stock().stream().map(StockLevel::sku).collect(toSet()));
      stock.remove(event.warehouse(), uncounted, event.eventNumber());
    }
  }

  private Discrepancies answer(
      List<ShipmentChanged> events,
      Origins origins,
      List<Order> orders,
      AllocationContext context) {
    Map<UUID, Order> byId = orders.stream().collect(toMap(Order::id, order -> order));
    Discrepancies found = new Discrepancies(new ArrayList<>(), new ArrayList<>());
    List<ShipmentChanged> applied = new ArrayList<>();
    for (ShipmentChanged event : events) {
      Order order = byId.get(event.orderId());
      boolean canCompare = origins.isComparable(event);
      if (canCompare && (order == null || !order.hasAskedFor(event))) {
        found.unexplained().add(event);
        continue;
      } else if (order == null) {
        throw new Unprocessable(m -> m.messageOfUnknownOrder(event.orderId().toString()));
      }
      ChangeOutcome outcome =
          canCompare ? reconcile(order, event, origins, context) : order.apply(event, context);
      if (outcome instanceof ChangeOutcome.Done) {
        applied.add(event);
      } else if (outcome instanceof ChangeOutcome.Refused refused) {
        if (!canCompare) {
          throw new Unprocessable(refused.reason());
        }
        found.contradicting().add(event);
      }
    }
    sharedNumbers.flag(applied, byId, context);
    return found;
  }

  private static ChangeOutcome reconcile(
      Order order, ShipmentChanged event, Origins origins, AllocationContext context) {
    OrderRestoration restoration = new OrderRestoration(order, context);
    restoration
        .otherLabelThanIn(event)
        .filter(known -> origins.meetsLateReport(event))
        .ifPresent(known -> restoration.flagTwoLabels(known, event));
    return restoration.reconcile(event);
  }

  private static boolean isFirstAcceptance(ShipmentChanged event) {
    return event.status() == ShipmentStatus.ACCEPTED && event.version() == 1;
  }
}
