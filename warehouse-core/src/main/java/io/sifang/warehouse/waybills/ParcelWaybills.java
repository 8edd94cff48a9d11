package io.sifang.warehouse.waybills;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sifang.model.Tracking;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * A parcel with all that it has had of waybills.
 *
 * @param all oldest first
 * @param carriers those that are set up for waybills and may take it, the best first
 */
public record ParcelWaybills(Shipment shipment, List<Waybill> all, List<String> carriers) {

  /** The one that may be in force at the provider, or else the last. */
  public Optional<Waybill> latest() {
    return standing().or(() -> all.stream().reduce((earlier, later) -> later));
  }

  /** The one that may be in force at the provider. While there is one, no other is ordered. */
  public Optional<Waybill> standing() {
    return all.stream()
        .filter(waybill -> waybill.state().mayExist())
        .max(Comparator.comparing(waybill -> waybill.state() != WaybillState.VOIDING));
  }

  public boolean needsOne() {
    return standing().isEmpty() && shipment.refusalToShip().isEmpty();
  }

  /** Whether its number or its label is still to come. */
  public boolean isUnderWay() {
    return standing()
        .filter(
            waybill ->
                waybill.state() == WaybillState.ORDERING
                    || (waybill.state() == WaybillState.LIVE && waybill.labelType() == null))
        .isPresent();
  }

  /** The waybill whose label may go on the parcel now. */
  public Optional<Waybill> printable() {
    return standing()
        .filter(waybill -> waybill.state().isValid())
        .filter(waybill -> shipment.refusalToShip().isEmpty() || hasLeftWith(waybill));
  }

  private boolean hasLeftWith(Waybill waybill) {
    Tracking left = shipment.tracking();
    return left != null
        && Tracking.keyOf(left.trackingNumber())
            .equals(Tracking.keyOf(waybill.tracking().trackingNumber()));
  }

  /** The best of the carriers that have not refused it. */
  public Optional<String> nextCarrier() {
    return carriers.stream()
        .filter(carrier -> count(carrier, Set.of(WaybillState.DECLINED)) == 0)
        .findFirst();
  }

  /**
   * The provider answers an id that it knows with the same waybill, even a voided one. So the id
   * changes after a void, and with nothing else: a database that was restored to before the first
   * order makes the same id again, and gets the same waybill.
   */
  String providerOrderIdFor(String carrier) {
    long voided = count(carrier, Set.of(WaybillState.VOIDED, WaybillState.WRITTEN_OFF));
    String name = shipment.id() + " " + carrier + " " + voided;
    return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().replace("-", "");
  }

  private long count(String carrier, Set<WaybillState> states) {
    return all.stream()
        .filter(waybill -> waybill.carrier().equals(carrier) && states.contains(waybill.state()))
        .count();
  }
}
