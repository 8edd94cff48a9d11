package io.sifang.order.privacy;

import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureReport;
import io.sifang.model.message.ErasureRequest;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.persistence.ErasureQueries;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.privacy.persistence.PendingErasures;
import io.sifang.order.privacy.persistence.RemainingCopies;
import io.sifang.order.returns.JudgedReturn;
import io.sifang.order.returns.persistence.ReturnTable;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The part of a comparison that is about erasure. It runs in the comparison's transactions. */
@Singleton
public class WarehouseErasures {
  private static final int ORDERS_IN_QUESTION = 200;

  private final RemainingCopies copies;
  private final PendingErasures pending;
  private final ErasureQueries queries;
  private final Orders orders;
  private final Eraser eraser;
  private final ReturnTable returns;

  WarehouseErasures(
      RemainingCopies copies,
      PendingErasures pending,
      ErasureQueries queries,
      Orders orders,
      Eraser eraser,
      ReturnTable returns) {
    this.copies = copies;
    this.pending = pending;
    this.queries = queries;
    this.orders = orders;
    this.eraser = eraser;
    this.returns = returns;
  }

  public ErasureRequest requestTo(Region warehouse) {
    List<ErasedOrder> held = copies.heldBy(warehouse.name(), ORDERS_IN_QUESTION);
    return new ErasureRequest(
        held, copies.positionOf(warehouse), held.isEmpty() ? null : parcelsBackAt(warehouse, held));
  }

  private List<UUID> parcelsBackAt(Region warehouse, List<ErasedOrder> erased) {
    return returns.of(queries.shipmentsOf(erased.stream().map(ErasedOrder::id).toList())).stream()
        .map(JudgedReturn::parcelReturn)
        .filter(back -> back.warehouse().equals(warehouse))
        .map(ParcelReturn::shipmentId)
        .distinct()
        .toList();
  }

  /**
   * Erases again what a restore has brought back, or the mending has just copied. A warehouse's
   * word counts only for the orders that it was sent.
   *
   * @param restored the warehouse's records, which this transaction has applied
   * @param wentBack this database did. An order that was closed may then look open, and is erased
   *     before it can be routed again. At any other time, an open order waits until it closes.
   */
  public void take(
      Region warehouse,
      @Nullable ErasureReport report,
      List<ShipmentRecord> restored,
      boolean wentBack) {
    Set<UUID> erasedThere = new HashSet<>(report == null ? List.of() : report.orderIds());
    restored.stream()
        .map(ShipmentRecord::request)
        .filter(request -> request.recipient().wasErased())
        .forEach(request -> erasedThere.add(request.orderId()));
    // The mending has stored these orders' new steps, which must not be stored a second time.
    orders.forgetLoaded();
    Set<UUID> news = queries.keptAndSentTo(warehouse, erasedThere);
    Set<UUID> due =
        new HashSet<>(
            queries.erasedAmong(
                restored.stream().map(record -> record.request().orderId()).toList()));
    if (wentBack) {
      due.addAll(news);
    } else if (!news.isEmpty()) {
      pending.add(news, OrderEvent.SYSTEM);
    }
    eraser.erase(due, OrderEvent.SYSTEM);
    if (!erasedThere.isEmpty()) {
      copies.remove(warehouse.name(), erasedThere);
    }
    if (report != null) {
      copies.setPosition(warehouse, report.position());
    }
  }
}
