package io.sifang.testing;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.FollowUpRequest;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A warehouse in memory, for tests of the order's rules. {@code DepotTest} in warehouse-core holds
 * it equal to a real one.
 */
public final class Depot {
  private final Region region;
  private final Map<UUID, Parcel> parcels = new LinkedHashMap<>();
  private final Map<String, Long> available = new HashMap<>();
  private long eventNumber;

  /** A shipment as this warehouse has it. */
  public record Parcel(
      ShipmentRequested request,
      ShipmentStatus status,
      int version,
      @Nullable Rejection rejection,
      @Nullable ParcelHold hold,
      @Nullable Replacement replacement) {
    public boolean isHeld() {
      return status == ShipmentStatus.ACCEPTED && hold != null && hold.held();
    }

    private boolean agreesWith(ShipmentRecord record) {
      return status == record.status()
          && (status != ShipmentStatus.ACCEPTED || Objects.equals(hold, record.hold()));
    }

    private Parcel become(ShipmentStatus next, @Nullable Rejection why) {
      return new Parcel(request, next, version + 1, why, hold, replacement);
    }

    private Parcel with(@Nullable ParcelHold newHold, @Nullable Replacement verdict) {
      return new Parcel(request, status, version, rejection, newHold, verdict);
    }
  }

  public Depot(Region region) {
    this.region = region;
  }

  /** A backup of its parcels and counts. */
  public Depot copy() {
    Depot copy = new Depot(region);
    copy.parcels.putAll(parcels);
    copy.available.putAll(available);
    copy.eventNumber = eventNumber;
    return copy;
  }

  /** A label of its own for each shipment, since a warehouse refuses a number that is in use. */
  public static Tracking trackingOf(UUID shipment) {
    long digits = Math.floorMod(shipment.getLeastSignificantBits(), 9_000_000_000_000L);
    return new Tracking("SF", "SF" + (1_000_000_000_000L + digits));
  }

  public Map<UUID, Parcel> parcels() {
    return parcels;
  }

  /** The units of each counted SKU that are not reserved. A test counts by changing it. */
  public Map<String, Long> available() {
    return available;
  }

  public long nextEventNumber() {
    return ++eventNumber;
  }

  /** For a request that is about one shipment. */
  public ShipmentChanged receive(Request message) {
    if (message instanceof ReplaceRequested) {
      throw new IllegalArgumentException("A replacement has two answers");
    }
    return receiveAll(message).get(0);
  }

  /** One event for each shipment that the request names. */
  public List<ShipmentChanged> receiveAll(Request message) {
    ShipmentRequested request =
        message instanceof FollowUpRequest followUp
            ? followUp.shipment()
            : (ShipmentRequested) message;
    UUID id = store(request);
    if (message instanceof CancelRequested) {
      step(id, ShipmentStatus.CANCELLED, null);
    } else if (parcel(id).status == ShipmentStatus.PENDING) {
      acceptIfInStock(request, request.items());
    }
    if (message instanceof HoldRequested hold) {
      takeHold(id, hold.hold());
    } else if (message instanceof ReplaceRequested replace) {
      UUID newId = store(replace.replacement());
      if (parcel(newId).status == ShipmentStatus.PENDING) {
        replace(parcel(id), replace.replacement());
      }
      takeHold(id, replace.hold());
      takeHold(newId, replace.hold());
      return List.of(report(id), report(newId));
    }
    return List.of(report(id));
  }

  private UUID store(ShipmentRequested request) {
    parcels.putIfAbsent(
        request.shipmentId(), new Parcel(request, ShipmentStatus.PENDING, 0, null, null, null));
    return request.shipmentId();
  }

  private void acceptIfInStock(ShipmentRequested request, List<Item> needed) {
    List<String> lacking =
        Item.unitsOf(needed).entrySet().stream()
            .filter(
                line ->
                    available.containsKey(line.getKey())
                        || request.tracked().contains(line.getKey()))
            .filter(line -> available.getOrDefault(line.getKey(), 0L) < line.getValue())
            .map(Map.Entry::getKey)
            .toList();
    if (lacking.isEmpty()) {
      step(request.shipmentId(), ShipmentStatus.ACCEPTED, null);
    } else {
      step(request.shipmentId(), ShipmentStatus.REJECTED, Rejection.outOfStock(lacking));
    }
  }

  private void replace(Parcel old, ShipmentRequested request) {
    UUID oldId = old.request.shipmentId();
    UUID newId = request.shipmentId();
    if (old.status == ShipmentStatus.ACCEPTED) {
      acceptIfInStock(request, Item.beyond(request.items(), old.request.items()));
    } else {
      step(newId, ShipmentStatus.CANCELLED, null);
    }
    Replacement verdict =
        new Replacement(oldId, newId, parcel(newId).status == ShipmentStatus.ACCEPTED);
    parcels.put(newId, parcel(newId).with(old.hold, verdict));
    if (verdict.made()) {
      parcels.put(oldId, old.with(old.hold, verdict));
      step(oldId, ShipmentStatus.CANCELLED, null);
    }
  }

  private void takeHold(UUID id, @Nullable ParcelHold hold) {
    Parcel parcel = parcel(id);
    if (hold != null && parcel.status == ShipmentStatus.ACCEPTED && hold.supersedes(parcel.hold)) {
      parcels.put(id, parcel.with(hold, parcel.replacement).become(parcel.status, null));
    }
  }

  /** Takes the order service's record of a parcel, and reports it if that leaves it ahead. */
  public Optional<ShipmentChanged> restore(ShipmentRecord record) {
    UUID id = store(record.request());
    Parcel before = parcel(id);
    ParcelHold hold =
        record.hold() != null && record.hold().supersedes(before.hold)
            ? record.hold()
            : before.hold;
    Replacement verdict =
        record.replacement() != null && (before.replacement == null || before.status.isUnshipped())
            ? record.replacement()
            : before.replacement;
    Parcel own = before.with(hold, verdict);
    int ahead = own.status.progress() - record.status().progress();
    if (ahead < 0 || (ahead == 0 && own.status != record.status())) {
      if (own.status == ShipmentStatus.ACCEPTED || record.status() == ShipmentStatus.ACCEPTED) {
        changeAvailable(own, own.status == ShipmentStatus.ACCEPTED ? 1 : -1);
      }
      int version = Math.max(own.version + 1, record.version());
      parcels.put(
          id, new Parcel(own.request, record.status(), version, record.rejection(), hold, verdict));
    } else {
      int version = Math.max(own.version, record.version() + (own.agreesWith(record) ? 0 : 1));
      parcels.put(id, new Parcel(own.request, own.status, version, own.rejection, hold, verdict));
    }
    if (record.recall() != null) {
      step(id, ShipmentStatus.CANCELLED, null);
    }
    Parcel after = parcel(id);
    return after.agreesWith(record)
            && (before.agreesWith(record) || after.version <= record.version())
        ? Optional.empty()
        : Optional.of(report(id));
  }

  /** A step that the state forbids changes nothing, such as the scan of a held parcel. */
  public ShipmentChanged move(UUID id, ShipmentStatus next, @Nullable Rejection rejection) {
    step(id, next, rejection);
    return report(id);
  }

  private void step(UUID id, ShipmentStatus next, @Nullable Rejection rejection) {
    Parcel parcel = parcel(id);
    if (parcel.status.mayBecome(next) && !(parcel.isHeld() && next.hasLeft())) {
      if (next == ShipmentStatus.ACCEPTED) {
        changeAvailable(parcel, -1);
      } else if (next.isReleased() && parcel.status == ShipmentStatus.ACCEPTED) {
        changeAvailable(parcel, 1);
      }
      parcels.put(id, parcel.become(next, rejection));
    }
  }

  private void changeAvailable(Parcel parcel, int sign) {
    for (Item item : parcel.request.items()) {
      available.computeIfPresent(item.sku(), (sku, units) -> units + (long) sign * item.quantity());
    }
  }

  /** It carries every count, which a real warehouse sends as a stock event of its own. */
  public ShipmentChanged report(UUID id) {
    Parcel parcel = parcel(id);
    return new ShipmentChanged(
        id,
        parcel.request.orderId(),
        parcel.request.shop(),
        region,
        region,
        parcel.status,
        parcel.version,
        nextEventNumber(),
        null,
        parcel.status.hasLeft() ? trackingOf(id) : null,
        parcel.rejection,
        levels(),
        parcel.hold,
        parcel.replacement,
        parcel.request.items(),
        null);
  }

  public List<StockLevel> levels() {
    return available.entrySet().stream()
        .map(count -> new StockLevel(count.getKey(), Math.max(0, count.getValue()), 0))
        .toList();
  }

  private Parcel parcel(UUID id) {
    return requireNonNull(parcels.get(id), "No such shipment is here");
  }
}
