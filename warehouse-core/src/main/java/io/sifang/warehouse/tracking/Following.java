package io.sifang.warehouse.tracking;

import io.sifang.model.CommonCarrier;
import io.sifang.model.Journey;
import io.sifang.model.Journey.Incident;
import io.sifang.model.Recipient;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.warehouse.carriers.Carriers;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.kuaidi100.Acknowledgement;
import io.sifang.warehouse.kuaidi100.Answer;
import io.sifang.warehouse.kuaidi100.Push;
import io.sifang.warehouse.kuaidi100.Refusal;
import io.sifang.warehouse.kuaidi100.Trace;
import io.sifang.warehouse.kuaidi100.TrackedNumber;
import io.sifang.warehouse.persistence.EventCounter;
import io.sifang.warehouse.shipments.Journeys;
import io.sifang.warehouse.shipments.ParcelsLabelled;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.persistence.Shipments;
import io.sifang.warehouse.tracking.persistence.Subscriptions;
import io.sifang.warehouse.waybills.account.WaybillAccount;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;

/**
 * The steps in following a number. Each is one transaction under the event counter's lock, and none
 * calls the provider.
 */
@Singleton
@Transactional
class Following {
  private final EventCounter counter;
  private final Subscriptions subscriptions;
  private final Shipments shipments;
  private final Journeys journeys;
  private final Carriers carriers;
  private final WaybillAccounts accounts;
  private final Desk desk;
  private final Clock clock;

  /** A call that is about to be made. */
  record Attempt(Subscription subscription, Recipient recipient) {}

  Following(
      EventCounter counter,
      Subscriptions subscriptions,
      Shipments shipments,
      Journeys journeys,
      Carriers carriers,
      WaybillAccounts accounts,
      Desk desk,
      Clock clock) {
    this.counter = counter;
    this.subscriptions = subscriptions;
    this.shipments = shipments;
    this.journeys = journeys;
    this.carriers = carriers;
    this.accounts = accounts;
    this.desk = desk;
    this.clock = clock;
  }

  /** Stores the intent with the scan, so that no parcel leaves and is forgotten. */
  void follow(@Observes ParcelsLabelled event) {
    if (event.labels().isEmpty() || !accounts.everHadOne()) {
      return;
    }
    WaybillAccount account = accounts.current().orElse(null);
    if (account == null) {
      return;
    }
    List<TrackedNumber> numbers =
        event.labels().stream()
            .filter(label -> isKnownToProvider(carriers.codeOf(label.carrier()), account))
            .map(
                label ->
                    new TrackedNumber(
                        companyOf(label), Tracking.keyOf(label.trackingNumber()), null))
            .toList();
    Instant now = clock.instant();
    boolean isPolled = account.callbackAddress() == null;
    subscriptions.add(numbers, now, isPolled ? now : now.plus(Subscription.POLL_INTERVAL));
  }

  /** It is not so for the merchant's own van, say. */
  private static boolean isKnownToProvider(String carrier, WaybillAccount account) {
    return CommonCarrier.named(carrier).isPresent() || account.carrier(carrier).isPresent();
  }

  private String companyOf(Tracking label) {
    return CommonCarrier.companyCodeOf(carriers.codeOf(label.carrier()));
  }

  /** Empty if none is due, or if the one that was needs no more calls. */
  Optional<Attempt> begin(ProviderCall call) {
    counter.lock();
    Instant now = clock.instant();
    Subscription due = subscriptions.due(call, now).flatMap(subscriptions::read).orElse(null);
    if (due == null) {
      return Optional.empty();
    }
    Optional<Shipment> parcel = underWay(due, parcelsOf(due));
    if (parcel.isPresent()) {
      due.begin(call, now);
    } else {
      due.end();
    }
    return parcel.map(found -> new Attempt(due, found.recipient()));
  }

  /** Any other answer leaves the subscription to be tried again. */
  void takeSubscribed(UUID id, Answer<Acknowledgement> answer) {
    change(
        id,
        (subscription, parcels) -> {
          if (answer instanceof Answer.Done<Acknowledgement> done) {
            subscription.accepted(done.value());
          } else if (isAboutTheNumber(answer)) {
            subscription.refused();
          }
        });
  }

  void takeQueried(UUID id, Answer<Trace> answer) {
    Journey read =
        answer instanceof Answer.Done<Trace> done
            ? TraceReader.read(done.value(), clock.instant())
            : Journey.NONE;
    Refusal refusal = answer instanceof Answer.Refused<Trace> refused ? refused.cause() : null;
    boolean isAnswered = answer instanceof Answer.Done<Trace> || refusal == Refusal.NOT_FOUND;
    change(
        id,
        (subscription, parcels) -> {
          subscription.queried(isNewsToAll(read, parcels), clock.instant());
          if (refusal == Refusal.WRONG_PHONE) {
            subscription.tryTheOtherPhone();
          }
          update(parcels, read, subscription, isAnswered || subscription.isPushed());
        });
  }

  /** Returns false if it cannot be taken now. */
  boolean takePush(UUID id, Push push) {
    Journey read = TraceReader.read(push.trace(), clock.instant());
    return change(
        id,
        (subscription, parcels) -> {
          subscription.received(push.status(), isNewsToAll(read, parcels), clock.instant());
          update(parcels, read, subscription, true);
        });
  }

  /** Returns whether there may be more. */
  boolean forgetSomeOldNumbers() {
    counter.lock();
    return subscriptions.deleteSomeOlderThan(
        clock.instant().minus(Subscription.MAX_AGE.plusDays(30)));
  }

  /** A refusal that says nothing against the account, or the provider's health. */
  static boolean isAboutTheNumber(Answer<?> answer) {
    return answer instanceof Answer.Refused<?> refused
        && refused.cause() != Refusal.BAD_CREDENTIALS
        && refused.cause() != Refusal.NO_BALANCE;
  }

  /** Refuses while this database may lack what it has reported before. */
  private boolean change(UUID id, BiConsumer<Subscription, List<Shipment>> step) {
    counter.lock();
    Subscription subscription = subscriptions.findById(id);
    if (subscription == null || desk.status().awaitsOrderService()) {
      return false;
    }
    List<Shipment> parcels = parcelsOf(subscription);
    step.accept(subscription, parcels);
    underWay(subscription, parcels)
        .ifPresentOrElse(
            parcel -> subscription.planFor(journeyOf(parcel), clock.instant()), subscription::end);
    return true;
  }

  private void update(
      List<Shipment> parcels, Journey read, Subscription subscription, boolean isCurrent) {
    journeys.update(
        parcels,
        parcel -> {
          Journey known = journeyOf(parcel);
          boolean isDelivered = parcel.status() == ShipmentStatus.DELIVERED;
          if (JourneyRules.predates(read, parcel)) {
            // Its words are about a stranger, and its signature delivers nothing.
            return isDelivered ? known : known.with(Incident.WRONG_NUMBER);
          } else if (isDelivered) {
            // A repeat must not bring back an incident that a person has ended by delivering it.
            return JourneyRules.hasLaterRecords(read, known) ? read : known;
          }
          Journey latest = JourneyRules.isNews(read, known) ? read : known;
          return JourneyRules.asOf(clock.instant(), latest, subscription.since(), isCurrent);
        });
  }

  private static boolean isNewsToAll(Journey read, List<Shipment> parcels) {
    return parcels.stream().allMatch(parcel -> JourneyRules.isNews(read, journeyOf(parcel)));
  }

  /** Those that have the number now. One recipient's parcels may share it. */
  private List<Shipment> parcelsOf(Subscription subscription) {
    return shipments.allCarrying(subscription.number()).stream()
        .filter(
            parcel ->
                companyOf(Objects.requireNonNull(parcel.tracking())).equals(subscription.company()))
        .toList();
  }

  /** Of the parcels that there is more to learn about, the one that least is known of. */
  private Optional<Shipment> underWay(Subscription subscription, List<Shipment> parcels) {
    if (subscription.since().plus(Subscription.MAX_AGE).isBefore(clock.instant())) {
      return Optional.empty();
    }
    return parcels.stream()
        .filter(parcel -> parcel.status() == ShipmentStatus.SHIPPED)
        .filter(parcel -> journeyOf(parcel).incident() != Incident.COMING_BACK)
        .min(Comparator.comparing(parcel -> journeyOf(parcel).checkpoints().size()));
  }

  private static Journey journeyOf(Shipment parcel) {
    return Objects.requireNonNullElse(parcel.journey(), Journey.NONE);
  }
}
