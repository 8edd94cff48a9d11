package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.SYSTEM;
import static io.sifang.order.orders.OrderEvent.Type.HELD;
import static io.sifang.order.orders.OrderEvent.Type.PLACED;
import static io.sifang.order.orders.OrderEvent.Type.RESHIPPED;
import static io.sifang.order.orders.OrderEvent.Type.RETURNED;
import static io.sifang.order.orders.OrderEvent.Type.ROUTED;
import static io.sifang.order.orders.Shipments.idsOf;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.sifang.address.Survey;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.Spaces;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.orders.ChangeOutcome.Refused;
import io.sifang.order.orders.ChangeOutcome.Unchanged;
import io.sifang.order.orders.PendingChange.Cancel;
import io.sifang.order.orders.PendingChange.Correction;
import io.sifang.order.orders.PendingChange.Move;
import io.sifang.order.orders.PendingChange.Reroute;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.PlaceName;
import io.sifang.order.routing.RestoreGuard;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import io.sifang.support.time.Ids;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.SqlTypes;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/**
 * What a shop asked to have sent, and how far that has got. At all times each unit of each line is
 * in exactly one live shipment, or waits, or is cancelled.
 *
 * <p>Its verbs say what is allowed when, and each is safe to repeat. The steps that follow are the
 * work of {@link OrderRouting}, {@link Handshake}, {@link Holding}, {@link Amending}, {@link
 * Moving}, {@link Flagging} and {@link ReportHandling}, which nothing outside this package can
 * reach.
 *
 * <p>{@link OrderContent} says where a new field goes, and {@link Hold.Reason} a new reason to
 * wait.
 */
@Entity
@Table(name = "orders")
public class Order {
  /** Ids of version 7 start with the time. */
  public static final Comparator<Order> OLDEST_FIRST =
      Comparator.comparing(order -> order.id.toString());

  /** The sequence in which orders get stock. */
  public static final Comparator<Order> MOST_PRESSING_FIRST =
      Comparator.comparing(Order::details, OrderDetails.MOST_PRESSING_FIRST)
          .thenComparing(OLDEST_FIRST);

  @Id private UUID id;
  private String shop;
  private String reference;

  @Enumerated(EnumType.STRING)
  private OrderStatus status = OrderStatus.ROUTED;

  private int version;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private Recipient recipient;

  @Embedded private AddressHistory addresses;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private List<Item> items;

  /** Like the other embedded values, null if all of its columns are. */
  @Embedded private @Nullable OrderDetails details;

  @Embedded private @Nullable Amendments amendments;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable PlaceName place;

  @Embedded private @Nullable Holds holds;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable PendingChange change;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable List<Item> cancelledUnits;

  @JdbcTypeCode(SqlTypes.JSON)
  @Mutability(Immutability.class)
  private @Nullable List<IdempotencyKey> idempotencyKeys;

  /** Its parcels keep their stock while its other units wait. */
  private boolean keepsParcels;

  /** The version again, if an earlier release would misread the order. That one cannot store it. */
  private @Nullable Integer fencedVersion;

  /** Whatever is in no live shipment is cancelled, and will never be routed. */
  private boolean cancelled;

  /** Null unless another shop had the same order when this one was placed. */
  @Enumerated(EnumType.STRING)
  private @Nullable Duplicate duplicate;

  /** An operator has sent it to the recipient as given, even if that is incomplete. */
  private boolean recipientApproved;

  /** Why a person must look at this order. */
  private @Nullable String attention;

  private @Nullable Phrase attentionPhrase;

  private int zonesVersion;
  private Instant placedAt;

  /** Set once it is restored from a warehouse: the highest lost version that any has told of. */
  private @Nullable Integer restoredVersion;

  @OneToMany(cascade = CascadeType.PERSIST)
  @JoinColumn(name = "order_id", insertable = false, updatable = false)
  @OrderBy("id")
  private List<Shipment> shipments = new ArrayList<>();

  @Transient private final List<OrderEvent> newEvents = new ArrayList<>();

  @Transient private @Nullable String filedPhone;
  @Transient private int versionFloor;
  @Transient private boolean routingPaused;

  protected Order() {}

  public Order(UUID id, OrderKey key, OrderContent content, String by, Instant now) {
    this.id = id;
    this.shop = key.shop();
    this.reference = Spaces.strip(key.reference());
    this.recipient = content.recipient();
    this.addresses = AddressHistory.startingAt(content.address());
    this.items = content.items();
    this.details = content.details();
    this.placedAt = now;
    record(PLACED, by, Phrase.of(m -> m.orderIsPlaced()), null, now);
    if (content.details().forbidsSendingAt(now)) {
      addGround(Hold.Reason.NOT_BEFORE, Phrase.of(m -> m.tooEarlyToSend()), SYSTEM);
    }
  }

  // Placing and routing

  /** Whether a request repeats the one that placed this order, apart from the spelling of SKUs. */
  public boolean wasPlacedWith(OrderContent content, StockHints stock) {
    return addresses.startedWith(content, recipient)
        && amendments().startedWith(content, content(), stock);
  }

  /** Gives a new order a ground, before it is routed. */
  public void holdFromTheStart(Hold ground) {
    addGround(ground.reason(), ground.detail(), SYSTEM);
  }

  /** Holds a new order if its shop wants its notes read. Those of a reshipped order have been. */
  public void holdForNotes(NotePolicy policy) {
    if (details().follows() == null) {
      policy
          .objectionTo(OrderDetails.NONE, details())
          .ifPresent(why -> addGround(Hold.Reason.NOTE, why, SYSTEM));
    }
  }

  /** Says the same goods in other words, as the catalogue does. No warehouse may have them yet. */
  public void rewriteLines(List<Item> lines) {
    if (!lines.equals(items)) {
      keepFirstRequest(null, FirstRequest.digestOf(items, details()));
      setGoods(new Goods(lines, goods().cancelled()));
    }
  }

  /**
   * Routes an order that has just been placed. It is held if another shop's order with the same
   * reference looks like it, or if it would overtake older orders that wait.
   */
  public void routeNew(Survey survey, List<Order> sameReference, AllocationContext context) {
    if (sameReference.stream().anyMatch(other -> Duplicate.looksLike(this, other))) {
      duplicate = Duplicate.SUSPECTED;
    }
    new OrderRouting(this, context).routeNew(survey);
  }

  /**
   * Does what has become possible: makes the change that waited, and routes the units that wait.
   */
  public void route(AllocationContext context) {
    new Handshake(this, context).settle();
  }

  // What people can ask for

  /** Cancels whatever has not shipped. A cancel replaces any other change. */
  public ChangeOutcome cancel(ChangeRequest request, AllocationContext context) {
    if (cancelled || (change instanceof Cancel && !request.forced())) {
      return new Unchanged();
    } else if (!hasGoodsToSend()) {
      return refused(m -> m.cannotCancel(status));
    }
    clearHold();
    // A warehouse keeps the cause of a recall, for an order service that is restored. Without this
    // it would keep the change that the cancel replaces, and a restore would finish that one.
    allShipments().unshipped(Shipment::isRecalled).forEach(recalled -> recalled.ask(context.now()));
    return begin(new Cancel(request.by(), idsOf(allShipments().unshipped())), request, context);
  }

  /** Cancels these units alone. Each names its SKU, and may name its line's {@code externalId}. */
  public ChangeOutcome cancelUnits(
      List<Item> units, ChangeRequest request, AllocationContext context) {
    if (cancelled || change instanceof Cancel) {
      return new Unchanged();
    }
    return objectionToAmending(m -> m.cannotCancel(status))
        .orElseGet(() -> new Amending(this, context).cancelUnits(units, request));
  }

  public ChangeOutcome amend(
      Amendment amendment, NotePolicy notes, ChangeRequest request, AllocationContext context) {
    return amend(amendment, List.of(), notes, request, context);
  }

  /** Changes what has not shipped, and cancels some lines' units, in one handshake. */
  public ChangeOutcome amend(
      Amendment amendment,
      List<OrderLine> toCancel,
      NotePolicy notes,
      ChangeRequest request,
      AllocationContext context) {
    Amending amending = new Amending(this, context);
    OrderContent target = amending.targetOf(amendment);
    if (target.equals(intendedContent()) && toCancel.isEmpty()) {
      return new Unchanged();
    }
    return objectionToAmending(m -> m.cannotAmend(status))
        .or(() -> amending.objectionOfToken(target.recipient(), target.address()))
        .orElseGet(() -> amending.begin(target, toCancel, notes, request));
  }

  /**
   * After a restore, a warehouse may have parcels or amendments that the order does not know yet.
   */
  private Optional<ChangeOutcome> objectionToAmending(Function<Messages, String> whenClosed) {
    if (change != null) {
      return Optional.of(refusedFor(change));
    } else if (!hasGoodsToSend()) {
      return Optional.of(refused(whenClosed));
    } else if (recipient.wasErased()) {
      return Optional.of(refusedBecause(Messages::erasedOrderCannotChange));
    }
    return routingPaused
        ? Optional.of(refusedBecause(m -> m.notUntilCompared()))
        : Optional.empty();
  }

  /** Keeps whatever has not shipped from leaving, until this ground is released. */
  public ChangeOutcome hold(Hold.Reason reason, ChangeRequest request, AllocationContext context) {
    return hasGoodsToSend() && !(change instanceof Cancel)
        ? new Holding(this, context).hold(reason, request)
        : refused(m -> m.cannotHold(status));
  }

  /** Ends the ground that the order shows. With none, it clears a possible duplicate. */
  public ChangeOutcome release(String by, AllocationContext context) {
    return new Holding(this, context).releaseShown(by);
  }

  /** Ends one reason to hold the order. Any other stands. */
  public ChangeOutcome release(
      Hold.Reason reason, ChangeRequest request, AllocationContext context) {
    return new Holding(this, context).release(reason, request);
  }

  /** Ends the hold that {@code notBefore} has made, if that time has come. */
  public ChangeOutcome releaseIfDue(AllocationContext context) {
    return new Holding(this, context).releaseIfDue();
  }

  /** Sends the units that are in stock, and keeps the rest waiting. */
  public ChangeOutcome sendWhatIsThere(ChangeRequest request, AllocationContext context) {
    if (!grounds().isEmpty()) {
      return refusedBecause(m -> m.liftTheHoldFirst(grounds().get(0).reason()));
    } else if (change == null && !cancelled && allShipments().unallocated().isEmpty()) {
      return keepsParcels ? new Unchanged() : refusedBecause(m -> m.doesNotWaitForStock());
    }
    return objectionToAmending(m -> m.cannotRelease(status))
        .orElseGet(() -> new OrderRouting(this, context).sendWhatIsThere(request));
  }

  /**
   * Only a forced move replaces another change, and never a cancel. It takes a correction or an
   * amendment along.
   */
  public ChangeOutcome move(Region region, ChangeRequest request, AllocationContext context) {
    if (change instanceof Move move && move.region().equals(region) && !request.forced()) {
      return new Unchanged();
    } else if (change != null && (change instanceof Cancel || !request.forced())) {
      return refusedFor(change);
    } else if (!hasGoodsToSend()) {
      return refused(m -> m.cannotMove(status));
    } else if (recipient.wasErased()) {
      return refusedBecause(Messages::erasedOrderCannotChange);
    }
    return new Moving(this, context).begin(region, request);
  }

  /** Replaces the address, and routes the order again. */
  public ChangeOutcome correct(
      Address corrected, ChangeRequest request, AllocationContext context) {
    if (corrected.equals(change == null ? address() : change.address())) {
      return new Unchanged();
    } else if (change != null) {
      return refusedFor(change);
    } else if (!isCorrectable()) {
      return refused(m -> m.cannotCorrect(status));
    }
    Correction correction =
        new Correction(request.by(), idsOf(allShipments().unshipped()), corrected);
    return new Amending(this, context)
        .objectionOfToken(recipient, corrected)
        .orElseGet(() -> begin(correction, request, context));
  }

  /**
   * Takes the unshipped goods from one warehouse. Only a forced drain replaces an earlier drain.
   */
  public ChangeOutcome drain(Region warehouse, ChangeRequest request, AllocationContext context) {
    List<Shipment> leaving =
        allShipments().unshipped(shipment -> shipment.warehouse().equals(warehouse));
    if (leaving.isEmpty()) {
      return new Unchanged();
    } else if (change != null && !(change instanceof Reroute && request.forced())) {
      return refusedFor(change);
    }
    return begin(new Reroute(request.by(), idsOf(leaving)), request, context);
  }

  /** Asks a person to look at the order. Earlier reasons stay. */
  public ChangeOutcome flag(ChangeRequest request, AllocationContext context) {
    return new Flagging(this, context.now()).add(request.why(), request.by(), null);
  }

  public ChangeOutcome clearFlag(ChangeRequest request, AllocationContext context) {
    return new Flagging(this, context.now()).clear(request);
  }

  /** Takes back one reason for its flag, which no longer holds. Other reasons stay. */
  public void unflag(Phrase reason, ChangeRequest request, AllocationContext context) {
    new Flagging(this, context.now()).withdraw(reason, request, null);
  }

  /** Notes that another order sends goods again which have left. */
  public void recordReshipment(UUID reshipment, ChangeRequest request, AllocationContext context) {
    Phrase why = Phrase.of(m -> m.reshippedAs(reshipment.toString(), request.why()));
    record(RESHIPPED, request.by(), why, null, context.now());
  }

  /** Forgets the name, phone, address and free text for good. The area stands for the address. */
  public void erase(Address area, String by, Instant now) {
    new OrderErasure(this).erase(area, by, now);
  }

  /** Notes that goods have come back. They still count as shipped. */
  public void recordReturn(UUID shipmentId, String by, Phrase why, AllocationContext context) {
    Shipment parcel = allShipments().withId(shipmentId).orElse(null);
    record(RETURNED, by, why, parcel, context.now());
    if (parcel != null) {
      new JourneyHandling(this, context.now()).cameBack(parcel);
    }
  }

  /** The latest first. */
  public List<IdempotencyKey> idempotencyKeys() {
    return requireNonNullElse(idempotencyKeys, List.of());
  }

  public void remember(IdempotencyKey key) {
    idempotencyKeys = key.before(idempotencyKeys());
  }

  boolean isFlaggedFor(Phrase why) {
    Phrase reasons = attention();
    return reasons != null && reasons.hasClause(why);
  }

  public boolean isCorrectable() {
    return !cancelled && !allShipments().anyHasLeft() && !recipient.wasErased();
  }

  public boolean hasGoodsToSend() {
    return !cancelled
        && !(allShipments().unshipped().isEmpty() && allShipments().unallocated().isEmpty());
  }

  Refused refusedFor(PendingChange other) {
    return refused(m -> m.changeIsUnderWay(status, other.kind()));
  }

  Refused refusedBecause(Function<Messages, String> cause) {
    return refusedBecause(Phrase.of(cause));
  }

  Refused refusedBecause(Phrase cause) {
    return refused(m -> m.staysAsItIs(status, cause));
  }

  private ChangeOutcome begin(
      PendingChange next, ChangeRequest request, AllocationContext context) {
    return new Handshake(this, context).begin(next, request);
  }

  static Refused refused(Function<Messages, String> reason) {
    return new Refused(Phrase.of(reason));
  }

  // What warehouses report

  /**
   * Follows a warehouse's report on a shipment. A repeated or late report changes nothing. The
   * outcome is about the shipment's own state, whatever news of its journey came along.
   */
  public ChangeOutcome apply(ShipmentChanged event, AllocationContext context) {
    ChangeOutcome outcome = new ReportHandling(this, context).apply(event);
    if (!(outcome instanceof Refused)) {
      new JourneyHandling(this, context.now()).apply(event);
    }
    return outcome;
  }

  // After a restore

  /**
   * An order that a restore has lost, without shipments yet. {@link OrderRestoration} adds those.
   */
  public static Order rebuiltFrom(
      ShipmentRequested request, OrderKey key, AllocationContext context) {
    Order order = new Order();
    order.id = request.orderId();
    order.shop = key.shop();
    order.reference = key.reference();
    order.recipient = request.recipient();
    order.addresses = AddressHistory.rebuiltFrom(request);
    order.items = request.orderLines();
    order.details = LostHistory.contentIn(request).details();
    order.keepFirstRequest(null, LostHistory.extrasOf(request).firstContentDigest());
    order.locate(context.destinationOf(request.address()).place(), context);
    order.placedAt = Ids.timeOf(order.id);
    order.versionFloor = context.restoreGuard().versionFloor();
    order.record(
        PLACED, SYSTEM, Phrase.of(m -> m.orderRebuilt(request.warehouse())), null, context.now());
    return order;
  }

  /** To be called on every stored order before any verb. */
  public void guardWith(RestoreGuard guard) {
    if (guard.covers(id, version)) {
      versionFloor = guard.versionFloor();
      routingPaused = guard.routingPaused();
    }
  }

  /** Whether this order has made the request that the event answers. If not, it has lost that. */
  public boolean hasAskedFor(ShipmentChanged event) {
    return allShipments().explain(event);
  }

  /** Null unless a restore has touched this order. */
  @Nullable Integer restoredVersion() {
    return restoredVersion;
  }

  /** A restore has lost its versions up to this one. Later events are numbered above it. */
  void markRestored(int lostVersion) {
    restoredVersion = Math.max(requireNonNullElse(restoredVersion, 0), lostVersion);
    versionFloor = Math.max(versionFloor, lostVersion);
  }

  void markAsTwin() {
    duplicate = Duplicate.SUSPECTED;
    markRestored(0);
  }

  boolean isSinceRestore(int someVersion) {
    return versionFloor > 0 && someVersion > versionFloor;
  }

  void restoreAddress(Address lost, AllocationContext context) {
    addresses = addresses.restoredTo(lost);
    place = context.destinationOf(lost).place();
  }

  // The steps that its verbs are made of

  /** Every change ends here: it brings the status up to date, and adds an event to the history. */
  final void record(
      OrderEvent.Type type, String by, Phrase why, @Nullable Shipment about, Instant now) {
    status = derivedStatus();
    version = Math.max(version, versionFloor) + 1;
    boolean isFenced =
        holds().grounds() != null
            || cancelledUnits != null
            || keepsParcels
            || pendingRevision() != null
            || !revisions().isEmpty();
    fencedVersion = isFenced ? version : null;
    Integer zones = type == ROUTED || type == HELD ? zonesVersion : null;
    newEvents.add(OrderEvent.of(version, now, by, type, storable(why), status, about, zones));
  }

  void record(OrderEvent.Type type, ChangeRequest request, Instant now) {
    record(type, request.by(), request.why(), null, now);
  }

  void add(Shipment shipment) {
    shipments.add(shipment);
  }

  void setChange(@Nullable PendingChange next) {
    change = next;
  }

  /** The order is then routed afresh, so its history shows a hold even if it is the same again. */
  void endChange() {
    change = null;
    holds = holds().withoutRoutingHold();
  }

  void set(Holds next) {
    holds = next;
  }

  void set(Amendments next) {
    amendments = next;
  }

  /** To be called before its content changes, so that a repeat of its request is still known. */
  void keepFirstRequest() {
    keepFirstRequest(addresses.digestWith(recipient), FirstRequest.digestOf(items, details()));
  }

  /** Digests that it has already stay. */
  void keepFirstRequest(@Nullable String ofConsignee, @Nullable String ofContent) {
    addresses = addresses.withDigest(ofConsignee);
    amendments = amendments().withDigest(ofContent);
  }

  void setGoods(Goods goods) {
    if (!goods.items().equals(items)) {
      shipments.forEach(Shipment::forgetLineNumbers);
      filedPhone = requireNonNullElse(filedPhone, recipient.phone());
    }
    items = goods.items();
    cancelledUnits = goods.cancelled().isEmpty() ? null : goods.cancelled();
  }

  void respellItems(StockHints stock) {
    items = stock.asTracked(items);
  }

  void setRecipientAndDetails(OrderContent content) {
    if (!content.recipient().equals(recipient)) {
      filedPhone = requireNonNullElse(filedPhone, recipient.phone());
      recipientApproved = false;
    }
    recipient = content.recipient();
    details = content.details();
  }

  /** To be called after the step that records it. */
  void readdress(Address next, AllocationContext context) {
    if (!next.equals(address())) {
      recipientApproved = false;
      place = context.destinationOf(next).place();
      // The old address may be the very reason why a warehouse rejected the order.
      shipments.forEach(Shipment::liftBar);
      addresses = addresses.correctedTo(next, version);
    }
  }

  void locate(@Nullable PlaceName at, AllocationContext context) {
    place = at;
    zonesVersion = context.router().zones().version();
  }

  void eraseAddressesAndTitles(Address area) {
    addresses = addresses.erasedTo(area);
    items = Item.withoutTitles(items);
  }

  void cancelTheRest() {
    cancelled = true;
    clearHold();
  }

  void keepParcels() {
    keepsParcels = true;
  }

  void approveRecipient() {
    recipientApproved = true;
  }

  void clearSuspicion() {
    duplicate = duplicate == null ? null : Duplicate.CLEARED;
  }

  void resumeRouting() {
    routingPaused = false;
  }

  final void addGround(Hold.Reason reason, Phrase why, String by) {
    holds = holds().with(new Ground(reason, storable(why).toJson(), by, version));
  }

  void removeGround(Hold.Reason reason) {
    holds = holds().without(reason);
  }

  /** The history shows each new reason. */
  void showHold(Hold next, String by, Instant now) {
    StoredHold before = holds().hold();
    holds = holds().showing(next);
    if (before == null || before.reason() != next.reason()) {
      record(HELD, by, next.detail(), null, now);
    }
  }

  void clearHold() {
    holds = holds().showing(null);
  }

  void setAttention(@Nullable Phrase why) {
    attentionPhrase = why == null ? null : storable(why);
    attention = attentionPhrase == null ? null : attentionPhrase.english();
  }

  private Phrase storable(Phrase why) {
    return recipient.wasErased() ? TypedText.removedFrom(why, this) : why;
  }

  final OrderStatus derivedStatus() {
    return OrderStatus.of(allShipments(), change, holds().hold() != null, cancelled);
  }

  // Reading

  /** The requests and recalls that no warehouse has answered yet. */
  public List<Request> openRequests() {
    return new WarehouseRequests(this).of(Shipment::awaitsAnswer);
  }

  /** The open requests that were first made since this order was loaded. */
  public List<Request> newRequests() {
    return new WarehouseRequests(this).of(Shipment::isNewlyAsked);
  }

  /** What a restored warehouse needs of this order. */
  public List<ShipmentRecord> recordsFor(Region warehouse) {
    return new WarehouseRequests(this).recordsFor(warehouse);
  }

  final Shipments allShipments() {
    return new Shipments(shipments, goods());
  }

  final Goods goods() {
    return new Goods(items, requireNonNullElse(cancelledUnits, List.of()));
  }

  public OrderContent content() {
    return new OrderContent(recipient, address(), items, details());
  }

  /** What the order will contain, if an amendment that is under way is made. */
  public OrderContent intendedContent() {
    PendingRevision revision = pendingRevision();
    return revision == null ? content() : revision.content();
  }

  /** Each SKU whose stock hints a change to this order may touch. */
  public Set<String> skus() {
    return Stream.of(items, intendedContent().items(), Shipments.itemsOf(shipments))
        .flatMap(List::stream)
        .map(Item::sku)
        .collect(toSet());
  }

  /** The one that it shows, or would show, comes first. */
  public final List<Ground> grounds() {
    return holds().all();
  }

  public boolean isHeldFor(Hold.Reason reason) {
    return holds().has(reason);
  }

  final Holds holds() {
    return requireNonNullElse(holds, Holds.NONE);
  }

  final Amendments amendments() {
    return requireNonNullElse(amendments, Amendments.NONE);
  }

  /** Oldest first. */
  public final List<Revision> revisions() {
    return amendments().made();
  }

  final @Nullable PendingRevision pendingRevision() {
    return amendments().pendingRevision();
  }

  boolean isRecipientApproved() {
    return recipientApproved;
  }

  boolean isRoutingPaused() {
    return routingPaused;
  }

  boolean keepsParcels() {
    return keepsParcels;
  }

  /** Null while the order has the recipient and address that it was placed with. */
  public @Nullable String firstRequestDigest() {
    return addresses.digestOfFirstRequest(recipient);
  }

  public @Nullable String firstContentDigest() {
    return amendments().firstContentDigest();
  }

  public @Nullable Integer fencedVersion() {
    return fencedVersion;
  }

  /**
   * The phone that it is filed by, if its recipient or its lines have changed since it was loaded.
   */
  public Optional<String> outdatedFiling() {
    return Optional.ofNullable(filedPhone);
  }

  public UUID id() {
    return id;
  }

  public OrderStatus status() {
    return status;
  }

  public int version() {
    return version;
  }

  public Recipient recipient() {
    return recipient;
  }

  public Address address() {
    return addresses.address();
  }

  public List<Item> items() {
    return items;
  }

  public OrderDetails details() {
    return requireNonNullElse(details, OrderDetails.NONE);
  }

  public @Nullable PlaceName place() {
    return place;
  }

  public @Nullable Hold hold() {
    return holds().shown();
  }

  public @Nullable Duplicate duplicate() {
    return duplicate;
  }

  public int zonesVersion() {
    return zonesVersion;
  }

  public Instant placedAt() {
    return placedAt;
  }

  public List<Shipment> shipments() {
    return Collections.unmodifiableList(shipments);
  }

  /** The events that were recorded since this order was loaded. */
  public List<OrderEvent> newEvents() {
    return Collections.unmodifiableList(newEvents);
  }

  public OrderKey key() {
    return new OrderKey(shop, reference);
  }

  public @Nullable Address firstAddress() {
    return addresses.firstAddress();
  }

  public @Nullable Address addressReplacedAt(int correctedVersion) {
    return addresses.replacedAt(correctedVersion);
  }

  public @Nullable PendingChange change() {
    return change;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  public @Nullable Phrase attention() {
    return attention == null ? null : Phrase.stored(attentionPhrase, attention);
  }
}
