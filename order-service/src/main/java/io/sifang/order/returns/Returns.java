package io.sifang.order.returns;

import io.sifang.model.Item;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.model.message.ReturnAnswered.Verdict;
import io.sifang.model.message.ReturnReport;
import io.sifang.model.message.ReturnRequested;
import io.sifang.order.messaging.resync.persistence.WarehouseSyncStates;
import io.sifang.order.orders.ChangeRequest;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.persistence.SentParcels;
import io.sifang.order.returns.persistence.ReturnTable;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.RestoreGuard;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.text.Phrase;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The one judge of returns. It works under the lock of the parcel's order, so of two warehouses
 * that ask for the last unit at once, one is refused.
 */
@Singleton
public class Returns {
  /** The events of a warehouse that has been away for longer are not waited for. */
  private static final Duration SILENCE = Duration.ofMinutes(5);

  private final ReturnTable table;
  private final WarehouseSyncStates syncStates;
  private final SentParcels sentParcels;
  private final Outbox outbox;
  private final Event<ErasedOrderReturned> erasedOrderReturned;

  private record SentParcel(Order order, List<Item> items) {}

  Returns(
      ReturnTable table,
      WarehouseSyncStates syncStates,
      SentParcels sentParcels,
      Outbox outbox,
      Event<ErasedOrderReturned> erasedOrderReturned) {
    this.table = table;
    this.syncStates = syncStates;
    this.sentParcels = sentParcels;
    this.outbox = outbox;
    this.erasedOrderReturned = erasedOrderReturned;
  }

  /** The orders that the caller must lock, and give to {@link #apply}. */
  public List<UUID> ordersOf(List<ReturnReport> reports) {
    return sentParcels.ordersOf(
        reports.stream().map(report -> report.parcelReturn().shipmentId()).toList());
  }

  public void apply(List<ReturnReport> reports, List<Order> orders, AllocationContext context) {
    for (ReturnReport report : reports) {
      UUID shipmentId = report.parcelReturn().shipmentId();
      Optional<SentParcel> parcel = find(shipmentId, orders);
      parcel
          .map(SentParcel::order)
          .filter(order -> order.recipient().wasErased() && !report.parcelReturn().wasErased())
          .ifPresent(order -> erasedOrderReturned.fire(new ErasedOrderReturned(order.id())));
      ParcelAccount account =
          new ParcelAccount(
              parcel.map(SentParcel::items).orElse(List.of()), table.of(List.of(shipmentId)));
      if (report instanceof ReturnRequested question) {
        // Silence makes the warehouse ask again, by when this database may know more.
        if (!mayLackReturns(context.restoreGuard())
            && (parcel.isPresent() || !question.sentHere())) {
          answer(question.parcelReturn(), account, context.capacity().stock());
        }
      } else if (account
          .withId(report.parcelReturn().id())
          .filter(JudgedReturn::isBooked)
          .isEmpty()) {
        table.save(new JudgedReturn(report.parcelReturn(), Verdict.ALREADY_COUNTED));
        parcel.ifPresent(found -> record(report.parcelReturn(), found.order, account, context));
      }
    }
  }

  /** The bookings that a restore has lost come back as events, after the orders are rebuilt. */
  private boolean mayLackReturns(RestoreGuard guard) {
    return guard.routingPaused()
        || (guard.versionFloor() > 0 && syncStates.anyLacksEvents(SILENCE));
  }

  private static Optional<SentParcel> find(UUID shipmentId, List<Order> orders) {
    return orders.stream()
        .flatMap(
            order ->
                order.shipments().stream()
                    .filter(
                        shipment -> shipment.id().equals(shipmentId) && shipment.status().hasLeft())
                    .map(shipment -> new SentParcel(order, shipment.items())))
        .findFirst();
  }

  private void answer(ParcelReturn asked, ParcelAccount account, StockHints stock) {
    Verdict verdict = account.verdictOn(asked);
    if (account.withId(asked.id()).isEmpty() && verdict != Verdict.ALREADY_COUNTED) {
      if (verdict == Verdict.GRANTED) {
        // A grant that its warehouse has forgotten makes way.
        account
            .namesakeOf(asked)
            .ifPresent(
                first ->
                    table.save(new JudgedReturn(first.parcelReturn(), Verdict.REFERENCE_USED)));
      }
      table.save(new JudgedReturn(asked.speltAs(account.sent()), verdict));
    }
    Region warehouse = asked.warehouse();
    List<String> tracked =
        Item.unitsOf(account.sent()).keySet().stream()
            .filter(sku -> stock.isTrackedElsewhere(sku, warehouse))
            .toList();
    outbox.send(
        List.of(
            new ReturnAnswered(
                warehouse, asked.id(), verdict, account.remainingBeside(asked), tracked)));
  }

  /** The goods are in, so it counts even if a restore has let too many be granted. */
  private static void record(
      ParcelReturn booked, Order order, ParcelAccount account, AllocationContext context) {
    Phrase skus = Phrase.skus(List.copyOf(Item.unitsOf(booked.goods()).keySet()));
    Phrase why =
        Phrase.of(
            m ->
                m.goodsCameBack(
                    booked.warehouse(),
                    booked.reference(),
                    skus,
                    unitsIn(booked.goods(true)),
                    unitsIn(booked.goods(false))));
    order.recordReturn(booked.shipmentId(), booked.by(), why, context);
    if (!booked.fitsIn(account.remainingBeside(booked))) {
      order.flag(
          new ChangeRequest(OrderEvent.SYSTEM, Phrase.of(m -> m.moreReturnedThanSent()), false),
          context);
    }
  }

  private static long unitsIn(List<Item> items) {
    return items.stream().mapToLong(Item::quantity).sum();
  }
}
