package io.sifang.order.orders;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRequested;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A warehouse in memory. It moves shipments by the same {@link ShipmentStatus#mayBecome}. */
final class Depot {
  final Region region;
  final Map<UUID, Parcel> parcels = new LinkedHashMap<>();
  final Map<String, Long> available = new HashMap<>();
  long eventNumber;

  record Parcel(
      ShipmentRequested request, ShipmentStatus status, int version, Rejection rejection) {}

  Depot(Region region) {
    this.region = region;
  }

  ShipmentChanged receive(Request message) {
    boolean cancel = message instanceof CancelRequested;
    ShipmentRequested request =
        cancel ? ((CancelRequested) message).shipment() : (ShipmentRequested) message;
    UUID id = request.shipmentId();
    parcels.putIfAbsent(id, new Parcel(request, ShipmentStatus.PENDING, 0, null));
    Map<String, Long> units = Item.unitsOf(request.items());
    List<String> lacking =
        request.tracked().stream()
            .filter(sku -> available.getOrDefault(sku, 0L) < units.get(sku))
            .toList();
    if (cancel) {
      return move(id, ShipmentStatus.CANCELLED, null);
    } else if (parcels.get(id).status != ShipmentStatus.PENDING) {
      return report(id);
    }
    return lacking.isEmpty()
        ? move(id, ShipmentStatus.ACCEPTED, null)
        : move(id, ShipmentStatus.REJECTED, Rejection.outOfStock(lacking));
  }

  /** A step that the state forbids changes nothing. */
  ShipmentChanged move(UUID id, ShipmentStatus next, Rejection rejection) {
    Parcel parcel = parcels.get(id);
    if (parcel.status.mayBecome(next)) {
      int sign =
          next == ShipmentStatus.ACCEPTED
              ? -1
              : next.isLetGo() && parcel.status == ShipmentStatus.ACCEPTED ? 1 : 0;
      Map<String, Long> units = Item.unitsOf(parcel.request.items());
      parcel
          .request
          .tracked()
          .forEach(sku -> available.merge(sku, sign * units.get(sku), Long::sum));
      parcels.put(id, new Parcel(parcel.request, next, parcel.version + 1, rejection));
    }
    return report(id);
  }

  ShipmentChanged report(UUID id) {
    Parcel parcel = parcels.get(id);
    return new ShipmentChanged(
        id,
        parcel.request.orderId(),
        parcel.request.shop(),
        region,
        region,
        parcel.status,
        parcel.version,
        ++eventNumber,
        null,
        parcel.status.hasLeft() ? new Tracking("SF", "SF1") : null,
        parcel.rejection,
        levels());
  }

  List<StockLevel> levels() {
    return available.entrySet().stream()
        .map(each -> new StockLevel(each.getKey(), each.getValue(), 0))
        .toList();
  }
}
