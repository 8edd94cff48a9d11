package io.sifang.warehouse.shipments;

import static java.util.Objects.requireNonNullElse;

import io.sifang.model.Address;
import io.sifang.model.Consignee;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.CancelRequested;
import io.sifang.model.message.OrderSummary;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.warehouse.inventory.Cause;
import io.sifang.warehouse.inventory.Inventory;
import io.sifang.warehouse.inventory.Reservation;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/**
 * A parcel that this warehouse was asked to send. Every step is idempotent, and makes its own
 * change to the inventory. Its content never changes: an amendment replaces it with another.
 */
@Entity
@DynamicUpdate
@Table(name = "shipments")
public class Shipment {
  @Id private UUID id;
  private UUID orderId;
  private String shop;
  private String reference;
  private Region region;

  @Enumerated(EnumType.STRING)
  private ShipmentStatus status;

  private int version;

  @JdbcTypeCode(SqlTypes.JSON)
  private Recipient recipient;

  @JdbcTypeCode(SqlTypes.JSON)
  private Address address;

  @JdbcTypeCode(SqlTypes.JSON)
  private List<Item> items;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable ShipmentDetails details;

  /** This and {@link #urgent} repeat the details, for the order of picking. */
  private @Nullable Instant shipBy;

  private @Nullable Boolean urgent;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable ParcelHold hold;

  /** True or null. The database refuses to ship such a row, whichever release asks it to. */
  private @Nullable Boolean held;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable Replacement replacement;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable Tracking tracking;

  /** Has a revision of its own, so that a carrier's news makes nobody's page stale. */
  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable Journey journey;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable Rejection rejection;

  /** This and the recall are kept only for an order service that has been restored. */
  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable OrderSummary orderSummary;

  @JdbcTypeCode(SqlTypes.JSON)
  private @Nullable RecallCause recall;

  private Instant receivedAt;
  private @Nullable String changedBy;
  private @Nullable Instant shippedAt;
  private @Nullable String shippedBy;

  /** The latest event about this shipment. It is written in batches, not by Hibernate. */
  @Column(updatable = false)
  private long eventNumber;

  protected Shipment() {}

  /** It is PENDING until it is accepted, rejected or cancelled, and is never stored so. */
  Shipment(ShipmentRequested request, Instant now) {
    id = request.shipmentId();
    orderId = request.orderId();
    shop = request.shop();
    reference = request.reference();
    region = request.region();
    status = ShipmentStatus.PENDING;
    recipient = request.recipient();
    address = request.address();
    items = request.items();
    details = request.details();
    if (details != null) {
      shipBy = details.shipBy();
      urgent = details.urgent() ? true : null;
    }
    orderSummary = request.order();
    receivedAt = now;
  }

  /**
   * Reserves every line, or rejects the whole shipment. A repeated request changes nothing.
   *
   * @param trackedSomewhere the SKUs that any warehouse counts
   */
  void acceptIfInStock(Inventory inventory, List<String> trackedSomewhere) {
    if (status == ShipmentStatus.PENDING) {
      acceptOrReject(inventory.reserve(items, trackedSomewhere));
    }
  }

  private void acceptOrReject(Reservation reservation) {
    if (reservation instanceof Reservation.OutOfStock outOfStock) {
      rejection = Rejection.outOfStock(outOfStock.skus());
      become(ShipmentStatus.REJECTED, null);
    } else {
      become(ShipmentStatus.ACCEPTED, null);
    }
  }

  /** A cancel that comes too late changes nothing. The report that follows says SHIPPED. */
  void cancel(CancelRequested request, Inventory inventory) {
    // A cancel is final, so a move's recall that arrives late does not replace it.
    if (recall == null || !recall.cancels()) {
      keepSummaryOf(request.shipment());
      recall = request.cause();
    }
    if (status == ShipmentStatus.ACCEPTED) {
      inventory.release(items);
    }
    if (status.mayBecome(ShipmentStatus.CANCELLED)) {
      become(ShipmentStatus.CANCELLED, null);
    }
  }

  /** Takes a hold or a release, unless a later one came first or the parcel is gone. */
  void takeHold(ParcelHold next, ShipmentRequested request) {
    if (status == ShipmentStatus.ACCEPTED && next.supersedes(hold)) {
      hold = next;
      keepSummaryOf(request);
      become(status, null);
    }
  }

  /**
   * Takes the place of the old shipment, or is refused and leaves that as it is. Only the added
   * units need stock, so those that stay are kept even where a count has found too few.
   */
  void replace(Shipment old, ReplaceRequested request, Inventory inventory) {
    if (status != ShipmentStatus.PENDING) {
      return;
    }
    List<String> tracked = request.replacement().tracked();
    hold = old.hold;
    if (id.equals(old.replacedBy())) {
      // A restore has brought back the old shipment's half of the verdict, and not this one's.
      replacement = old.replacement;
      acceptIfInStock(inventory, tracked);
    } else if (old.status != ShipmentStatus.ACCEPTED) {
      replacement = new Replacement(old.id, id, false);
      become(ShipmentStatus.CANCELLED, null);
    } else {
      acceptOrReject(inventory.reserve(Item.beyond(items, old.items), tracked));
      replacement = new Replacement(old.id, id, status == ShipmentStatus.ACCEPTED);
      if (replacement.made()) {
        inventory.release(Item.beyond(old.items, items));
        old.replacement = replacement;
        old.recall = ReplaceRequested.CAUSE;
        old.keepSummaryOf(request.shipment());
        old.become(ShipmentStatus.CANCELLED, null);
      }
    }
  }

  /** A request that arrives late must not put the order back. */
  private void keepSummaryOf(ShipmentRequested request) {
    OrderSummary told = request.order();
    if (told != null && (orderSummary == null || told.version() >= orderSummary.version())) {
      orderSummary = told;
    }
  }

  /** Why it may not leave, whatever label it gets. Empty if it may. */
  public Optional<ShipmentOutcome> refusalToShip() {
    UUID successor = replacedBy();
    if (successor != null) {
      return Optional.of(new ShipmentOutcome.Replaced(this, successor));
    } else if (isHeld()) {
      return Optional.of(new ShipmentOutcome.Held(this));
    }
    return status.mayBecome(ShipmentStatus.SHIPPED)
        ? Optional.empty()
        : Optional.of(new ShipmentOutcome.WrongStatus(this, ShipmentStatus.SHIPPED));
  }

  /** {@code ShipmentWriter.saveShipped} stores the fields that this sets, and no others. */
  ShipmentOutcome ship(
      Tracking label, TrackingCheck check, Inventory inventory, String by, Instant now) {
    if (tracking != null && check.areSame(tracking, label)) {
      return new ShipmentOutcome.Done(this);
    }
    Optional<ShipmentOutcome> refusal = refusalToShip().or(() -> check.refusalOf(this, label));
    if (refusal.isPresent()) {
      return refusal.get();
    }
    inventory.consume(items, new Cause(Cause.Kind.SHIPPED, by, reference, id));
    tracking = label;
    check.noteUse(this, label);
    shippedAt = now;
    shippedBy = by;
    return become(ShipmentStatus.SHIPPED, by);
  }

  /** A repeat succeeds whatever version it expects, since the first call has raised the version. */
  ShipmentOutcome correctTracking(
      Tracking label, TrackingPolicy policy, LongPredicate isExpected, String by) {
    if (!status.hasLeft()) {
      return new ShipmentOutcome.NotShipped(this);
    } else if (label.equals(tracking)) {
      return new ShipmentOutcome.Done(this);
    } else if (!isExpected.test(version)) {
      return new ShipmentOutcome.Stale(this);
    }
    Optional<ShipmentOutcome> refusal = policy.refusalOf(this, label);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    tracking = label;
    restartJourney();
    return become(status, by);
  }

  ShipmentOutcome deliver(@Nullable String by) {
    if (status == ShipmentStatus.DELIVERED) {
      return new ShipmentOutcome.Done(this);
    } else if (!status.mayBecome(ShipmentStatus.DELIVERED)) {
      return new ShipmentOutcome.WrongStatus(this, ShipmentStatus.DELIVERED);
    }
    if (journey != null) {
      follow(journey.with(null));
    }
    return become(ShipmentStatus.DELIVERED, by);
  }

  /** Takes the latest news of the parcel, whatever its revision. Returns whether any was new. */
  boolean follow(Journey news) {
    int revision = journey == null ? 0 : journey.revision();
    Journey next = (recipient.wasErased() ? news.withoutWords() : news).numbered(revision);
    if (next.equals(journey)) {
      return false;
    }
    journey = next.numbered(revision + 1);
    return true;
  }

  /** What is known so far was about another number. */
  private void restartJourney() {
    if (journey != null) {
      follow(Journey.NONE);
    }
  }

  ShipmentOutcome reject(Rejection why, Inventory inventory, String by) {
    if (status == ShipmentStatus.REJECTED) {
      return new ShipmentOutcome.Done(this);
    } else if (!status.mayBecome(ShipmentStatus.REJECTED)) {
      return new ShipmentOutcome.WrongStatus(this, ShipmentStatus.REJECTED);
    }
    inventory.release(items);
    rejection = why;
    return become(ShipmentStatus.REJECTED, by);
  }

  /**
   * Takes the order service's record of it, unless this database knows of a later step. In that
   * case the version outranks the record's, so that the order service does not take it for a
   * repeat.
   */
  void restore(ShipmentRecord record, Inventory inventory) {
    if (record.hold() != null && record.hold().supersedes(hold)) {
      hold = record.hold();
    }
    if (record.replacement() != null && (replacement == null || status.isUnshipped())) {
      replacement = record.replacement();
    }
    if (record.status().progress() > status.progress()
        || (record.status().progress() == status.progress()
            && !hasStatusAndTrackingOf(record)
            && (status.isReleased() || record.version() > version))) {
      if (status == ShipmentStatus.ACCEPTED) {
        // What has left is already missing from the count that the order service last heard.
        inventory.release(items);
      } else if (record.status() == ShipmentStatus.ACCEPTED) {
        Item.unitsOf(items).forEach(inventory::reserveRegardless);
      }
      status = record.status();
      version = Math.max(version + 1, record.version());
      if (!Objects.equals(tracking, record.tracking())) {
        restartJourney();
      }
      tracking = record.tracking();
      rejection = record.rejection();
      changedBy = null;
    } else {
      version = Math.max(version, record.version() + (agreesWith(record) ? 0 : 1));
    }
    if (record.recall() != null && (recall == null || status.isUnshipped())) {
      cancel(new CancelRequested(record.request(), record.recall()), inventory);
    }
    restoreJourney(record);
    deriveHeld();
  }

  /** If the record's journey is of a number that was corrected since, this one must outrank it. */
  private void restoreJourney(ShipmentRecord record) {
    Journey recorded = record.journey();
    if (recorded != null && !knowsMoreOfJourneyThan(record)) {
      journey =
          Objects.equals(tracking, record.tracking())
              ? recorded
              : requireNonNullElse(journey, Journey.NONE).numbered(recorded.revision() + 1);
    }
  }

  boolean knowsMoreOfJourneyThan(ShipmentRecord record) {
    return journey != null && journey.supersedes(record.journey());
  }

  boolean agreesWith(ShipmentRecord record) {
    return hasStatusAndTrackingOf(record)
        && (status != ShipmentStatus.ACCEPTED || Objects.equals(hold, record.hold()));
  }

  private boolean hasStatusAndTrackingOf(ShipmentRecord record) {
    return status == record.status() && Objects.equals(tracking, record.tracking());
  }

  /** Forgets who it was for, and whatever a person wrote about it. */
  public void erase(Address area) {
    recipient = Recipient.ERASED;
    address = area;
    items = Item.withoutTitles(items);
    details = details == null ? null : details.withoutNotes().orNull();
    rejection = rejection == null ? null : rejection.withoutWords();
    journey = journey == null ? null : journey.withoutWords();
    if (orderSummary != null) {
      orderSummary = orderSummary.erased();
    }
    if (recall != null) {
      recall = new RecallCause(recall.kind(), recall.region(), null);
    }
  }

  /** All that a restored order service needs of it. */
  public ShipmentRecord asRecord(Region warehouse) {
    ShipmentRequested request =
        new ShipmentRequested(
            id,
            orderId,
            shop,
            reference,
            region,
            warehouse,
            recipient,
            address,
            items,
            List.of(),
            orderSummary,
            details);
    return new ShipmentRecord(
        request,
        status,
        version,
        eventNumber,
        changedBy,
        tracking,
        rejection,
        recall,
        hold,
        replacement,
        journey);
  }

  private ShipmentOutcome become(ShipmentStatus next, @Nullable String by) {
    status = next;
    version++;
    changedBy = by;
    deriveHeld();
    return new ShipmentOutcome.Done(this);
  }

  private void deriveHeld() {
    held = (status == ShipmentStatus.ACCEPTED && hold != null && hold.held()) ? true : null;
  }

  Consignee consignee() {
    return new Consignee(recipient, address);
  }

  /** The event with its present state. If it was released, the event has its SKUs' counts too. */
  ShipmentChanged report(Region warehouse, long number, Inventory inventory) {
    eventNumber = number;
    return new ShipmentChanged(
        id,
        orderId,
        shop,
        region,
        warehouse,
        status,
        version,
        number,
        changedBy,
        tracking,
        rejection,
        status.isReleased() ? inventory.levelsOf(items) : List.of(),
        hold,
        replacement,
        items,
        null);
  }

  public UUID id() {
    return id;
  }

  public UUID orderId() {
    return orderId;
  }

  public String shop() {
    return shop;
  }

  public String reference() {
    return reference;
  }

  public Region region() {
    return region;
  }

  public ShipmentStatus status() {
    return status;
  }

  public int version() {
    return version;
  }

  public Recipient recipient() {
    return recipient;
  }

  public Address address() {
    return address;
  }

  public List<Item> items() {
    return items;
  }

  public ShipmentDetails details() {
    return requireNonNullElse(details, ShipmentDetails.NONE);
  }

  public @Nullable Instant shipBy() {
    return shipBy;
  }

  public boolean isUrgent() {
    return urgent != null;
  }

  public @Nullable ParcelHold hold() {
    return hold;
  }

  /** It keeps its stock, and must not be picked or shipped. */
  public boolean isHeld() {
    return held != null && status == ShipmentStatus.ACCEPTED;
  }

  public @Nullable Replacement replacement() {
    return replacement;
  }

  /** The shipment that an amendment has put in its place. */
  public @Nullable UUID replacedBy() {
    return status == ShipmentStatus.CANCELLED
            && replacement != null
            && replacement.oldId().equals(id)
        ? replacement.newId()
        : null;
  }

  public @Nullable Tracking tracking() {
    return tracking;
  }

  public @Nullable Journey journey() {
    return journey;
  }

  public @Nullable Rejection rejection() {
    return rejection;
  }

  public @Nullable OrderSummary orderSummary() {
    return orderSummary;
  }

  public @Nullable RecallCause recall() {
    return recall;
  }

  public Instant receivedAt() {
    return receivedAt;
  }

  public @Nullable String changedBy() {
    return changedBy;
  }

  public @Nullable Instant shippedAt() {
    return shippedAt;
  }

  public @Nullable String shippedBy() {
    return shippedBy;
  }

  public long eventNumber() {
    return eventNumber;
  }
}
