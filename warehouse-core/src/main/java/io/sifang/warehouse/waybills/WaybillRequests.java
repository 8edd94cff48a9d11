package io.sifang.warehouse.waybills;

import io.sifang.support.time.Ids;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.desk.DeskStatus;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.ShipmentOutcome;
import io.sifang.warehouse.waybills.account.AccountVersion;
import io.sifang.warehouse.waybills.account.WaybillAccount;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import io.sifang.warehouse.waybills.register.Intent;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import io.sifang.warehouse.waybills.register.persistence.EventCursor;
import io.sifang.warehouse.waybills.register.persistence.WaybillTable;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Stores what people want of waybills. It never calls the provider. Each step takes the event
 * counter's lock before it reads, so it comes wholly before or after a cancel or a scan.
 */
@Singleton
@Transactional
public class WaybillRequests {
  private final EventCounter counter;
  private final Desk desk;
  private final WaybillAccounts accounts;
  private final ProviderOrders orders;
  private final WaybillQueries queries;
  private final WaybillTable table;
  private final EventCursor cursor;
  private final Transitions transitions;
  private final Ids ids;
  private final Clock clock;

  /**
   * A wish for waybills.
   *
   * @param carrier its code; null for the best of each parcel
   * @param isExpected the versions of the shipment that the caller allows
   */
  public record Wish(@Nullable String carrier, LongPredicate isExpected, String by) {}

  WaybillRequests(
      EventCounter counter,
      Desk desk,
      WaybillAccounts accounts,
      ProviderOrders orders,
      WaybillQueries queries,
      WaybillTable table,
      EventCursor cursor,
      Transitions transitions,
      Ids ids,
      Clock clock) {
    this.counter = counter;
    this.desk = desk;
    this.accounts = accounts;
    this.orders = orders;
    this.queries = queries;
    this.table = table;
    this.cursor = cursor;
    this.transitions = transitions;
    this.ids = ids;
    this.clock = clock;
  }

  /** The caller goes on with {@link ProviderCalls#hurry}. */
  public WaybillOutcome order(UUID shipmentId, Wish wish) {
    return order(List.of(shipmentId), wish, Transitions.HEAD_START)
        .getOrDefault(shipmentId, new WaybillOutcome.ParcelStays(new ShipmentOutcome.NotFound()));
  }

  /** By shipment. The provider is asked in the background. */
  public Map<UUID, WaybillOutcome> orderAll(List<UUID> shipmentIds, Wish wish) {
    return order(shipmentIds, wish, Duration.ZERO);
  }

  private Map<UUID, WaybillOutcome> order(List<UUID> shipmentIds, Wish wish, Duration delay) {
    long latestEvent = counter.lock();
    DeskStatus status = desk.status();
    Map<UUID, WaybillOutcome> outcomes = new HashMap<>();
    if (!status.isOpen()) {
      // A restored database may show a parcel as waiting that has left, or may lack it.
      shipmentIds.forEach(
          id ->
              outcomes.put(
                  id, new WaybillOutcome.ParcelStays(new ShipmentOutcome.DeskShut(status))));
      return outcomes;
    }
    Optional<AccountVersion> account = accounts.latest();
    List<Intent> intents = new ArrayList<>();
    for (ParcelWaybills parcel : queries.of(shipmentIds)) {
      Optional<WaybillOutcome> settled =
          answerWithoutOrdering(parcel, wish)
              .or(() -> obstacleTo(parcel, wish, account.map(AccountVersion::account)));
      if (settled.isPresent()) {
        outcomes.put(parcel.shipment().id(), settled.get());
      } else {
        Intent intent = intentOf(parcel, wish, account.orElseThrow().version());
        intents.add(intent);
        outcomes.put(intent.shipmentId(), new WaybillOutcome.Started(intent.id()));
      }
    }
    if (!intents.isEmpty()) {
      Instant now = clock.instant();
      table.add(intents, wish.by(), now, now.plus(delay));
      cursor.startAt(latestEvent);
    }
    return outcomes;
  }

  /** A repeat succeeds whatever version it expects, and also once the parcel has left. */
  private static Optional<WaybillOutcome> answerWithoutOrdering(ParcelWaybills parcel, Wish wish) {
    Shipment shipment = parcel.shipment();
    Optional<ShipmentOutcome> refusal = shipment.refusalToShip();
    if (refusal.isPresent() && parcel.printable().isEmpty()) {
      return refusal.map(WaybillOutcome.ParcelStays::new);
    }
    Waybill standing = parcel.standing().orElse(null);
    if (standing == null) {
      return wish.isExpected().test(shipment.version())
          ? Optional.empty()
          : Optional.of(new WaybillOutcome.ParcelStays(new ShipmentOutcome.Stale(shipment)));
    } else if (standing.state() == WaybillState.VOIDING) {
      return Optional.of(WaybillOutcome.Impossible.of(m -> m.waybillStillVoiding()));
    } else if (wish.carrier() != null && !wish.carrier().equals(standing.carrier())) {
      return Optional.of(
          WaybillOutcome.Impossible.of(
              m ->
                  standing.issued() != null
                      ? m.waybillWithOtherCarrier(standing.carrier())
                      : m.waybillUnderWay()));
    }
    return Optional.of(new WaybillOutcome.Repeated(standing));
  }

  private Optional<WaybillOutcome> obstacleTo(
      ParcelWaybills parcel, Wish wish, Optional<WaybillAccount> account) {
    if (account.isEmpty()) {
      return Optional.of(WaybillOutcome.Impossible.of(m -> m.noWaybillAccount()));
    } else if (parcel.shipment().recipient().wasErased()) {
      return Optional.of(WaybillOutcome.Impossible.of(m -> m.orderIsErased()));
    } else if (!orders.knowsSenderOf(account.get())) {
      return Optional.of(WaybillOutcome.Impossible.of(m -> m.waybillNeedsSender()));
    } else if (parcel.carriers().isEmpty()) {
      return Optional.of(WaybillOutcome.Impossible.of(m -> m.waybillNoCarrier()));
    } else if (wish.carrier() != null && !parcel.carriers().contains(wish.carrier())) {
      return Optional.of(new WaybillOutcome.WrongCarrier(parcel.carriers()));
    }
    return Optional.empty();
  }

  private Intent intentOf(ParcelWaybills parcel, Wish wish, int accountVersion) {
    Shipment shipment = parcel.shipment();
    String carrier = Objects.requireNonNullElse(wish.carrier(), parcel.carriers().get(0));
    return new Intent(
        ids.next(),
        shipment.id(),
        shipment.orderId(),
        shipment.reference(),
        carrier,
        parcel.providerOrderIdFor(carrier),
        accountVersion);
  }

  /** From now on its label gives STOP, and the parcel can get another once the provider agrees. */
  public WaybillOutcome voidIt(UUID id, LongPredicate isExpected, String by) {
    counter.lock();
    DeskStatus status = desk.status();
    if (!status.isOpen()) {
      return new WaybillOutcome.ParcelStays(new ShipmentOutcome.DeskShut(status));
    }
    // Its parcel may have left with it a moment ago.
    table.find(id).ifPresent(waybill -> transitions.followParcelsOf(List.of(waybill)));
    Waybill waybill = table.find(id).orElse(null);
    if (waybill == null) {
      return new WaybillOutcome.NotFound();
    } else if (waybill.state() == WaybillState.VOIDING || waybill.state() == WaybillState.VOIDED) {
      return new WaybillOutcome.Repeated(waybill);
    } else if (!isExpected.test(waybill.version())) {
      return new WaybillOutcome.Stale(waybill);
    } else if (!waybill.state().isVoidable()) {
      return WaybillOutcome.Impossible.of(m -> m.waybillCannotBeVoided(waybill.state()));
    }
    transitions.beginVoiding(List.of(id), by, Transitions.HEAD_START);
    return new WaybillOutcome.Started(id);
  }

  /**
   * Takes a person's word that the provider has these in force. Returns how many were unconfirmed;
   * any other stays as it is.
   */
  public int confirm(List<UUID> ids, String by) {
    counter.lock();
    Instant now = clock.instant();
    List<Waybill> unconfirmed =
        ids.stream()
            .distinct()
            .flatMap(id -> table.find(id).stream())
            .filter(waybill -> waybill.state() == WaybillState.UNCONFIRMED)
            .toList();
    for (Waybill waybill : unconfirmed) {
      Instant fetchLabelAt = waybill.labelType() == null ? now : null;
      table.move(List.of(waybill.id()), WaybillState.LIVE, by, now, fetchLabelAt);
    }
    return unconfirmed.size();
  }

  /** Takes a person's word that the provider has no such waybill in force. */
  public WaybillOutcome writeOff(UUID id, LongPredicate isExpected, String by) {
    counter.lock();
    Waybill waybill = table.find(id).orElse(null);
    if (waybill == null) {
      return new WaybillOutcome.NotFound();
    } else if (waybill.state() == WaybillState.WRITTEN_OFF) {
      return new WaybillOutcome.Repeated(waybill);
    } else if (!isExpected.test(waybill.version())) {
      return new WaybillOutcome.Stale(waybill);
    } else if (!waybill.isStuck()) {
      return WaybillOutcome.Impossible.of(m -> m.waybillCannotBeWrittenOff());
    }
    table.move(List.of(id), WaybillState.WRITTEN_OFF, by, clock.instant(), null);
    return new WaybillOutcome.Started(id);
  }
}
