package io.sifang.warehouse.privacy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.Address;
import io.sifang.model.message.ErasedOrder;
import io.sifang.model.message.ErasureReport;
import io.sifang.model.message.ErasureRequest;
import io.sifang.model.message.FollowUpRequest;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.messaging.outbox.Outbox;
import io.sifang.support.privacy.OrdersErased;
import io.sifang.support.privacy.PersonalMessages;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.privacy.persistence.ErasedOrderTable;
import io.sifang.warehouse.returns.ReturnErasure;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases orders in this warehouse. It runs in the transaction of a batch of requests. */
@Singleton
public class Eraser {
  private final EventCounter counter;
  private final ErasedOrderTable table;
  private final Shipments shipments;
  private final ReturnErasure returns;
  private final Outbox outbox;
  private final PersonalMessages messages;
  private final Event<OrdersErased> erased;

  Eraser(
      EventCounter counter,
      ErasedOrderTable table,
      Shipments shipments,
      ReturnErasure returns,
      Outbox outbox,
      PersonalMessages messages,
      Event<OrdersErased> erased) {
    this.counter = counter;
    this.table = table;
    this.shipments = shipments;
    this.returns = returns;
    this.outbox = outbox;
    this.messages = messages;
    this.erased = erased;
  }

  /**
   * Erases the orders that a question names, and those of its records that either side has erased.
   * The caller takes an event number afterwards. Gives what the order service has yet to hear of.
   */
  public Optional<ErasureReport> answer(
      @Nullable ErasureRequest request, List<ShipmentRecord> records) {
    List<ErasedOrder> named = new ArrayList<>(request == null ? List.of() : request.orders());
    List<ShipmentRequested> mended = records.stream().map(ShipmentRecord::request).toList();
    for (ShipmentRequested shipment : mended) {
      if (shipment.recipient().wasErased()) {
        named.add(new ErasedOrder(shipment.orderId(), shipment.address()));
      }
    }
    if (!named.isEmpty()) {
      table.add(named, counter.lock() + 1);
    }
    eraseIfListed(
        Stream.concat(
                named.stream().map(ErasedOrder::id),
                mended.stream().map(ShipmentRequested::orderId))
            .toList());
    if (request != null && request.returnedParcels() != null) {
      returns.eraseThoseOf(request.returnedParcels());
    }
    return request == null ? Optional.empty() : table.after(request.reportAfter());
  }

  /**
   * Takes back what late requests have stored. First requests need no such check: a repeat stores
   * nothing, and a closed order's shipment that never arrived here is also recalled.
   */
  public void eraseAfter(List<FollowUpRequest> requests) {
    eraseIfListed(requests.stream().map(request -> request.shipment().orderId()).toList());
  }

  private void eraseIfListed(List<UUID> orderIds) {
    List<ErasedOrder> orders = orderIds.isEmpty() ? List.of() : table.among(orderIds);
    if (orders.isEmpty()) {
      return;
    }
    Map<UUID, Address> areas = orders.stream().collect(toMap(ErasedOrder::id, ErasedOrder::area));
    shipments.changeAllOf(
        areas.keySet(), shipment -> shipment.erase(requireNonNull(areas.get(shipment.orderId()))));
    // A discarded event leaves a gap in the numbers, so it is reported again as it now stands.
    outbox.discard(body -> messages.hasDataOf(areas.keySet(), body));
    erased.fire(new OrdersErased(List.copyOf(areas.keySet())));
  }
}
