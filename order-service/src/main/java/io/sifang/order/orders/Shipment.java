package io.sifang.order.orders;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sifang.model.CarrierPlan;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.Replacement;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.Parcel;
import io.sifang.order.warehouses.capacity.Capacity;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.support.text.Phrase;
import io.sifang.support.time.Ids;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.hibernate.annotations.Formula;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.Mutability;
import org.hibernate.annotations.PartitionKey;
import org.hibernate.type.SqlTypes;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/** The part of an order that one warehouse was asked to send, as far as it has reported back. */
@Entity
@Table(name = "shipments")
public class Shipment {
  @Id private UUID id;

  /** Puts the order into each UPDATE's condition: the table's one key starts with it. */
  @PartitionKey
  @Column(name = "order_id", updatable = false)
  private UUID orderId;

  private Region region;
  private Region warehouse;

  @Enumerated(EnumType.STRING)
  private ShipmentStatus status = ShipmentStatus.PENDING;

  private int version;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  @Column(updatable = false)
  private List<Item> items;

  /** The number of each item's order line. Null in older rows, and once the lines are amended. */
  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable List<Integer> lineNumbers;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  @Column(updatable = false)
  private List<String> tracked;

  /** By SKU, as the catalogue had them when it was made. Null if there were none. */
  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  @Column(updatable = false)
  private @Nullable Map<String, List<String>> barcodes;

  /** With the next five, the {@link CarrierPlan} that it was made with. */
  @Column(updatable = false)
  private @Nullable String plannedCarrier;

  @Column(updatable = false)
  private @Nullable Long freightFen;

  @Column(updatable = false)
  private @Nullable Integer transitDays;

  @Column(updatable = false)
  private @Nullable Integer grams;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  @Column(updatable = false)
  private @Nullable List<String> carriers;

  @Column(updatable = false)
  private @Nullable Boolean allowsOthers;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable Tracking tracking;

  /** Null unless its warehouse follows its parcels. */
  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable Journey journey;

  /** In English, for replicas of release 0.1.0. */
  @Column(updatable = false)
  private String reason;

  @Column(updatable = false)
  private @Nullable Phrase reasonPhrase;

  private Instant sentAt;

  /** When its warehouse was first asked to give it up. A recall is never withdrawn. */
  private @Nullable Instant recalledAt;

  /** An operator cancelled it without waiting. Its warehouse may yet report it shipped. */
  private boolean forced;

  /** A person rejected it, so the order does not go to this warehouse again until a restock. */
  private boolean barsWarehouse;

  /** The number of the warehouse's event that rejected it. */
  private long rejectionNumber;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable ShipmentHold hold;

  /** The shipment whose place it is to take. */
  private @Nullable UUID replaces;

  /** Its warehouse's verdict on that, once it is known. */
  private @Nullable Boolean hasReplaced;

  /** Set while a request has no answer. */
  private @Nullable Instant askedAt;

  @SuppressWarnings("UnusedVariable") // The resync reads the column, for its back-off.
  private int timesAsked;

  @Transient private boolean newlyAsked;

  @Formula("(exists (select 1 from parked p where p.shipment_id = id))")
  private boolean parked;

  protected Shipment() {}

  Shipment(
      UUID id,
      UUID orderId,
      Parcel parcel,
      @Nullable List<Integer> lineNumbers,
      AllocationContext context) {
    this.id = id;
    this.orderId = orderId;
    this.region = parcel.region();
    this.warehouse = parcel.warehouse();
    this.items = parcel.items();
    this.lineNumbers = lineNumbers;
    this.tracked = parcel.tracked();
    this.reason = parcel.reason().english();
    this.reasonPhrase = parcel.reason();
    Map<String, List<String>> known = context.catalogue().barcodesOf(items);
    this.barcodes = known.isEmpty() ? null : known;
    setCarrierPlan(parcel.carrierPlan());
    this.sentAt = context.now();
    ask(sentAt);
    context.capacity().workloads().sent(warehouse);
    context.capacity().stock().sent(warehouse, items, tracked);
  }

  /** A parcel with other content for the same warehouse. It counts once that has agreed. */
  Shipment successorWith(
      List<Item> amended, UnaryOperator<Parcel> pricer, AllocationContext context) {
    StockHints stock = context.capacity().stock();
    // The units that stay are reserved already, so only a SKU with added units needs stock.
    List<String> counted =
        Item.beyond(amended, /* others= */ items).stream()
            .map(Item::sku)
            .filter(stock::isTracked)
            .distinct()
            .toList();
    // A reason that speaks of a price would be wrong for the new content.
    Phrase why =
        plannedCarrier != null || context.router().pricing().isInUse()
            ? Phrase.of(m -> m.amendedParcelStays(warehouse))
            : reason();
    Shipment successor =
        new Shipment(
            context.ids().get(),
            orderId,
            pricer.apply(new Parcel(region, warehouse, amended, List.of(), counted, why)),
            amended.equals(items) ? lineNumbers : null,
            context);
    successor.replaces = id;
    successor.hold = hold;
    return successor;
  }

  public UUID id() {
    return id;
  }

  public UUID orderId() {
    return orderId;
  }

  public Region region() {
    return region;
  }

  public Region warehouse() {
    return warehouse;
  }

  public ShipmentStatus status() {
    return status;
  }

  public List<Item> items() {
    return items;
  }

  public List<String> tracked() {
    return tracked;
  }

  public @Nullable Map<String, List<String>> barcodes() {
    return barcodes;
  }

  public CarrierPlan carrierPlan() {
    return new CarrierPlan(plannedCarrier, freightFen, transitDays, grams, carriers, allowsOthers);
  }

  private void setCarrierPlan(CarrierPlan plan) {
    plannedCarrier = plan.plannedCarrier();
    freightFen = plan.freightFen();
    transitDays = plan.days();
    grams = plan.grams();
    carriers = plan.carriers();
    allowsOthers = plan.allowsOthers();
  }

  public Phrase reason() {
    return reasonPhrase == null ? Phrase.verbatim(reason) : reasonPhrase;
  }

  public Instant sentAt() {
    return sentAt;
  }

  public @Nullable List<Integer> lineNumbers() {
    return lineNumbers;
  }

  public @Nullable Tracking tracking() {
    return tracking;
  }

  @Nullable Journey journey() {
    return journey;
  }

  void setJourney(Journey reported) {
    journey = reported;
  }

  void eraseCarriersWords() {
    journey = journey == null ? null : journey.withoutWords();
  }

  void forgetLineNumbers() {
    lineNumbers = null;
  }

  Optional<OrderLines> lines() {
    return Optional.ofNullable(lineNumbers).map(numbers -> OrderLines.of(numbers, items));
  }

  boolean isParked() {
    return parked;
  }

  boolean awaitsAnswer() {
    return askedAt != null;
  }

  boolean isNewlyAsked() {
    return newlyAsked && awaitsAnswer();
  }

  @Nullable ShipmentHold hold() {
    return hold;
  }

  /** The grounds on which its warehouse was last asked to hold it. */
  List<Hold.Reason> holdReasons() {
    return hold == null ? List.of() : hold.reasons();
  }

  boolean isAskedToHold() {
    return hold != null && hold.asked().held();
  }

  boolean isHeld() {
    return status.isUnshipped() && hold != null && hold.agreed();
  }

  /** With no reasons, it asks for the release. */
  void askHold(int number, List<Hold.Reason> reasons, String by, Instant now) {
    hold = ShipmentHold.after(hold, number, reasons, by);
    ask(now);
  }

  void confirmHold(@Nullable ParcelHold reported) {
    hold = hold == null ? null : hold.confirming(reported);
  }

  boolean hasAskedFor(@Nullable ParcelHold reported) {
    return reported == null || (hold != null && !reported.supersedes(hold.asked()));
  }

  @Nullable UUID replaces() {
    return replaces;
  }

  /**
   * It waits for its warehouse's verdict. Until then its units are in the parcel that it replaces.
   */
  boolean isTentative() {
    return replaces != null && hasReplaced == null && status == ShipmentStatus.PENDING;
  }

  @Nullable Replacement verdict() {
    return replaces == null || hasReplaced == null
        ? null
        : new Replacement(replaces, id, hasReplaced);
  }

  boolean hasReplacedAnother() {
    return Boolean.TRUE.equals(hasReplaced);
  }

  /** Its warehouse would not put it in the other's place, so it was never live. */
  boolean wasRefused() {
    return Boolean.FALSE.equals(hasReplaced);
  }

  void takeVerdict(Replacement verdict) {
    replaces = verdict.oldId();
    hasReplaced = verdict.made();
  }

  /**
   * Its successor has its place, so it is cancelled whether or not its own report has come. The two
   * count as one for the daily limit, on whatever day this one was sent.
   */
  void giveWayTo(Shipment successor, Capacity capacity) {
    if (status == ShipmentStatus.PENDING) {
      capacity.stock().answered(warehouse, items, tracked);
    }
    capacity.workloads().released(warehouse, successor.sentAt);
    status = ShipmentStatus.CANCELLED;
    askedAt = null;
  }

  boolean isForced() {
    return forced;
  }

  /** It counts as cancelled only because an operator said so. */
  boolean isForcedAway() {
    return forced && status == ShipmentStatus.CANCELLED;
  }

  boolean barsItsWarehouse(StockHints stock, List<Item> ordered) {
    return barsWarehouse && !stock.restockedSince(rejectionNumber, warehouse, ordered);
  }

  void liftBar() {
    barsWarehouse = false;
  }

  boolean isRecalled() {
    return recalledAt != null;
  }

  boolean wasRecalledBefore(Instant time) {
    return recalledAt != null && recalledAt.isBefore(time);
  }

  void recall(Instant now) {
    if (!isRecalled()) {
      recalledAt = now;
      ask(now);
    }
  }

  void ask(Instant now) {
    askedAt = now;
    timesAsked = 1;
    newlyAsked = true;
  }

  /** The recall stays open, so the warehouse gets it when it is back. */
  void forceAway(Capacity capacity) {
    forced = true;
    become(ShipmentStatus.CANCELLED, capacity);
  }

  /** Progress or a later hold is news at any version: a restored warehouse uses versions again. */
  boolean hasSeen(ShipmentChanged event) {
    boolean confirmsMore =
        status.isUnshipped() && hold != null && !hold.confirming(event.hold()).equals(hold);
    return event.version() <= version
        && event.status().progress() <= status.progress()
        && !confirmsMore;
  }

  boolean canReach(ShipmentStatus reported) {
    return isForcedAway()
        || status == reported
        || status.mayBecome(reported)
        || (status.isUnshipped() && reported.hasLeft());
  }

  /**
   * Takes a report as the answer to the open request, and returns the statuses that lead to the
   * reported one. There may be several, because a report can overtake earlier ones.
   */
  List<ShipmentStatus> acknowledge(ShipmentChanged event) {
    ShipmentStatus reported = event.status();
    version = Math.max(version, event.version());
    confirmHold(event.hold());
    if (!reported.isUnshipped() || (!isRecalled() && (hold == null || hold.answered()))) {
      askedAt = null;
    }
    if (status == reported || (isForcedAway() && !reported.hasLeft())) {
      return List.of();
    }
    List<ShipmentStatus> steps = new ArrayList<>();
    if (status == ShipmentStatus.PENDING && reported.hasLeft()) {
      steps.add(ShipmentStatus.ACCEPTED);
    }
    if (status != ShipmentStatus.SHIPPED && reported == ShipmentStatus.DELIVERED) {
      steps.add(ShipmentStatus.SHIPPED);
    }
    steps.add(reported);
    return steps;
  }

  /** Takes one of the steps that {@link #acknowledge} has returned. */
  void advance(ShipmentStatus next, ShipmentChanged event, Capacity capacity) {
    become(next, capacity);
    if (next.hasLeft()) {
      tracking = event.tracking();
    } else if (next == ShipmentStatus.REJECTED) {
      barsWarehouse = requireNonNull(event.rejection()).lacking().isEmpty();
      rejectionNumber = event.eventNumber();
    }
  }

  void correctTracking(Tracking corrected) {
    tracking = corrected;
  }

  /** Also frees what the shipment no longer takes of its warehouse's capacity. */
  private void become(ShipmentStatus next, Capacity capacity) {
    if (status == ShipmentStatus.PENDING) {
      capacity.stock().answered(warehouse, items, tracked);
    }
    if (status.isUnshipped() && next.hasLeft()) {
      capacity.workloads().shipped(warehouse);
    } else if (status.isUnshipped() && next.isReleased()) {
      capacity.workloads().released(warehouse, sentAt);
    } else if (status.isReleased() && next.hasLeft()) {
      capacity.workloads().shippedAfterAll(warehouse, sentAt);
    }
    status = next;
  }

  /** One that a warehouse has and a restored database lacks. It awaits that warehouse's report. */
  static Shipment restored(ShipmentRequested request, Capacity capacity) {
    Shipment shipment = new Shipment();
    shipment.id = request.shipmentId();
    shipment.orderId = request.orderId();
    shipment.region = request.region();
    shipment.warehouse = request.warehouse();
    shipment.items = request.items();
    shipment.tracked = List.of();
    ShipmentDetails details = requireNonNullElse(request.details(), ShipmentDetails.NONE);
    shipment.barcodes = details.barcodes();
    shipment.setCarrierPlan(requireNonNullElse(details.carrierPlan(), CarrierPlan.NONE));
    shipment.reasonPhrase = Phrase.of(m -> m.shipmentRebuilt(request.warehouse()));
    shipment.reason = shipment.reasonPhrase.english();
    shipment.sentAt = Ids.timeOf(shipment.id);
    capacity.workloads().sentEarlier(shipment.warehouse, shipment.sentAt);
    return shipment;
  }

  /** Takes up a hold or release that a restore has lost, unless a later one was asked for since. */
  void restoreHold(ParcelHold lost, List<Hold.Reason> reasons) {
    if (!hasAskedFor(lost)) {
      hold =
          new ShipmentHold(
              lost, lost.held() ? reasons : List.of(), OrderEvent.SYSTEM, lost.number(), lost);
    }
  }

  /** Its warehouse has had the recall, so none is sent. */
  void restoreRecall(Instant now) {
    recalledAt = requireNonNullElse(recalledAt, now);
  }

  /**
   * Whether its warehouse now says that it has left, after giving it up, or under a second label at
   * the same version.
   */
  boolean isContradictedBy(ShipmentChanged event) {
    return event.status().hasLeft()
        && (status.hasLeft()
            ? event.version() == version && !Objects.equals(tracking, event.tracking())
            : status.isReleased() && !isForcedAway());
  }

  /** Counts it as shipped. The event's version says nothing, because it is of another history. */
  void overrule(ShipmentChanged event, Capacity capacity) {
    if (status.isReleased()) {
      become(ShipmentStatus.SHIPPED, capacity);
      version = event.version() - 1;
    }
    tracking = event.tracking();
  }

  /** What its warehouse last reported, which for a forced one is not what it counts as. */
  ShipmentRecord asRecord(
      ShipmentRequested request, @Nullable RecallCause recall, @Nullable Replacement verdict) {
    ShipmentStatus unconfirmed = version == 0 ? ShipmentStatus.PENDING : ShipmentStatus.ACCEPTED;
    ShipmentStatus reported = isForcedAway() && awaitsAnswer() ? unconfirmed : status;
    return new ShipmentRecord(
        request,
        reported,
        version,
        0,
        null,
        tracking,
        reported == ShipmentStatus.REJECTED ? Rejection.RESTORED : null,
        recall,
        hold == null ? null : hold.confirmed(),
        verdict,
        journey);
  }
}
