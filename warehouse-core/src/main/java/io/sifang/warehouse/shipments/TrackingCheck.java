package io.sifang.warehouse.shipments;

import io.sifang.model.Item;
import io.sifang.model.Tracking;
import io.sifang.support.text.Phrase;
import io.sifang.warehouse.carriers.Carriers;
import io.sifang.warehouse.carriers.NumberFault;
import io.sifang.warehouse.carriers.TrackingNumbers;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges some tracking numbers while one transaction works on them. Under the event counter's lock,
 * two scans cannot both find a number free.
 */
final class TrackingCheck {
  private final Carriers carriers;
  private final Map<String, List<Shipment>> parcelsByKey;
  private final Set<String> trackedSkus;
  private final Map<String, Waybill> waybillsByKey;

  /**
   * Takes what the database knows of the numbers.
   *
   * @param parcelsByKey the parcels that have each number, by {@link TrackingNumbers#keyOf}
   * @param trackedSkus the numbers that are SKUs of this warehouse
   * @param waybillsByKey the numbers that this warehouse has ordered
   */
  TrackingCheck(
      Carriers carriers,
      Map<String, List<Shipment>> parcelsByKey,
      Set<String> trackedSkus,
      Map<String, Waybill> waybillsByKey) {
    this.carriers = carriers;
    this.parcelsByKey = new HashMap<>(parcelsByKey);
    this.trackedSkus = trackedSkus;
    this.waybillsByKey = waybillsByKey;
  }

  /**
   * Empty if the number may go on the parcel. Parcels for one person at one address may share a
   * number, since they can leave in one box.
   */
  Optional<ShipmentOutcome> refusalOf(Shipment shipment, Tracking tracking) {
    String key = Tracking.keyOf(tracking.trackingNumber());
    Waybill waybill = waybillsByKey.get(key);
    Optional<Phrase> objection = waybillRuleAgainst(shipment, tracking, waybill);
    if (objection.isPresent()) {
      return Optional.of(new ShipmentOutcome.WrongWaybill(shipment, objection.get()));
    } else if (waybill != null && waybill.shipmentId().equals(shipment.id())) {
      // The carrier has issued it for this very parcel, whatever it looks like.
      return Optional.empty();
    }
    Optional<NumberFault> fault = faultOf(shipment, tracking, key);
    if (fault.isPresent()) {
      return Optional.of(new ShipmentOutcome.NoTrackingNumber(shipment, fault.get()));
    }
    return parcelsByKey.getOrDefault(key, List.of()).stream()
        .filter(other -> !other.consignee().isSameAs(shipment.consignee()))
        .findFirst()
        .map(other -> new ShipmentOutcome.NumberInUse(shipment, other));
  }

  /** Another parcel's waybill can be shared only once that has left, or a cancel could void it. */
  private Optional<Phrase> waybillRuleAgainst(
      Shipment shipment, Tracking tracking, @Nullable Waybill waybill) {
    boolean needsOwn = shipment.recipient().hasToken();
    if (waybill == null) {
      return needsOwn ? Optional.of(Phrase.of(m -> m.waybillOnlyWay())) : Optional.empty();
    } else if (waybill.state() == WaybillState.UNCONFIRMED) {
      return Optional.of(Phrase.of(m -> m.waybillUnconfirmed()));
    } else if (!waybill.state().isValid()) {
      return Optional.of(Phrase.of(m -> m.waybillIsVoid()));
    } else if (waybill.shipmentId().equals(shipment.id())) {
      return carriers.areSame(waybill.carrier(), tracking.carrier())
          ? Optional.empty()
          : Optional.of(Phrase.of(m -> m.waybillIsOfCarrier(waybill.carrier())));
    }
    return needsOwn || !parcelsByKey.containsKey(Tracking.keyOf(tracking.trackingNumber()))
        ? Optional.of(Phrase.of(m -> m.waybillOfOtherOrder(waybill.reference())))
        : Optional.empty();
  }

  /** Only a parcel that could otherwise leave, so that a repeat or a cancel gets its own answer. */
  boolean breaksCarrierRule(Shipment shipment, LabelledParcel scan) {
    return !scan.anyCarrier()
        && shipment.refusalToShip().isEmpty()
        && !carriers.isAllowedBy(shipment.details().carrierPlan(), scan.tracking().carrier());
  }

  /** The rest of the batch finds the number in use. */
  void noteUse(Shipment shipment, Tracking tracking) {
    parcelsByKey.putIfAbsent(Tracking.keyOf(tracking.trackingNumber()), List.of(shipment));
  }

  /** The other codes that a packer has in hand are on the slip and on the goods. */
  private Optional<NumberFault> faultOf(Shipment shipment, Tracking tracking, String key) {
    Predicate<String> isScanned = text -> Tracking.keyOf(text).equals(key);
    if (isScanned.test(shipment.reference())) {
      return Optional.of(NumberFault.ORDER_REFERENCE);
    } else if (isScanned.test(shipment.recipient().phone())) {
      return Optional.of(NumberFault.PHONE_NUMBER);
    } else if (codesOnTheGoodsOf(shipment).anyMatch(isScanned)
        || trackedSkus.contains(tracking.trackingNumber())) {
      return Optional.of(NumberFault.PRODUCT_CODE);
    }
    return carriers
        .faultOf(tracking)
        .or(
            () ->
                new SlipCode(shipment.id()).contains(key)
                    ? Optional.of(NumberFault.SLIP_CODE)
                    : Optional.empty());
  }

  private static Stream<String> codesOnTheGoodsOf(Shipment shipment) {
    return Stream.concat(
        shipment.items().stream().map(Item::sku),
        Stream.ofNullable(shipment.details().barcodes())
            .flatMap(bySku -> bySku.values().stream())
            .flatMap(List::stream));
  }

  /** Whether both name one carrier and one number, however they are spelt. */
  boolean areSame(Tracking first, Tracking second) {
    return carriers.codeOf(first.carrier()).equals(carriers.codeOf(second.carrier()))
        && Tracking.keyOf(first.trackingNumber()).equals(Tracking.keyOf(second.trackingNumber()));
  }
}
