package io.sifang.order.orders;

import io.sifang.model.Region;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.FollowUpRequest;
import io.sifang.model.message.OrderSummary;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.testing.Depot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What the warehouses keep of an order besides its parcels, for a restored order service. */
final class WarehouseRecords {
  private final Map<Region, Depot> depots;
  private final Map<UUID, OrderSummary> summaries = new HashMap<>();
  private final Map<UUID, RecallCause> causes = new HashMap<>();

  WarehouseRecords(Map<Region, Depot> depots) {
    this.depots = depots;
  }

  List<ShipmentChanged> receive(Request message) {
    Depot depot = depots.get(message.warehouse());
    Map<UUID, Depot.Parcel> before = Map.copyOf(depot.parcels());
    List<ShipmentChanged> answers = depot.receiveAll(message);
    List<ShipmentRequested> named = new ArrayList<>();
    named.add(
        message instanceof FollowUpRequest followUp
            ? followUp.shipment()
            : (ShipmentRequested) message);
    if (message instanceof ReplaceRequested replace) {
      named.add(replace.replacement());
    }
    for (ShipmentRequested request : named) {
      UUID id = request.shipmentId();
      Depot.Parcel parcel = depot.parcels().get(id);
      boolean isFinal = causes.containsKey(id) && causes.get(id).cancels();
      if (message instanceof CancelRequested cancel && !isFinal) {
        causes.put(id, cancel.cause());
        keep(request);
      } else if (!parcel.equals(before.get(id))) {
        keep(request);
        if (parcel.replacement() != null && parcel.replacement().oldId().equals(id)) {
          causes.put(id, ReplaceRequested.CAUSE);
        }
      }
    }
    return answers;
  }

  private void keep(ShipmentRequested request) {
    summaries.merge(
        request.shipmentId(),
        request.order(),
        (kept, told) -> told.version() >= kept.version() ? told : kept);
  }

  List<ShipmentRecord> all() {
    List<ShipmentRecord> records = new ArrayList<>();
    depots
        .values()
        .forEach(
            depot ->
                depot
                    .parcels()
                    .forEach((id, parcel) -> records.add(recordOf(parcel, depot.report(id)))));
    return records;
  }

  private ShipmentRecord recordOf(Depot.Parcel parcel, ShipmentChanged state) {
    ShipmentRequested first = parcel.request();
    return new ShipmentRecord(
        new ShipmentRequested(
            first.shipmentId(),
            first.orderId(),
            first.shop(),
            first.reference(),
            first.region(),
            first.warehouse(),
            first.recipient(),
            first.address(),
            first.items(),
            List.of(),
            summaries.get(first.shipmentId()),
            first.details()),
        state.status(),
        state.version(),
        state.eventNumber(),
        null,
        state.tracking(),
        state.rejection(),
        causes.get(first.shipmentId()),
        state.hold(),
        state.replacement(),
        null);
  }
}
