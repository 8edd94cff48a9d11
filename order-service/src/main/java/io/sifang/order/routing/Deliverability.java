package io.sifang.order.routing;

import io.sifang.address.Resolution;
import io.sifang.model.Address;
import io.sifang.model.Recipient;
import io.sifang.order.phones.Phones;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a courier could deliver: that takes a phone to ring and a door to go to. */
public record Deliverability(Locator locator) {
  /** Empty if the parcel can arrive. The hold quotes neither the phone nor the address. */
  public Optional<Hold> holdFor(Recipient recipient, Address address, Resolution resolution) {
    List<String> faults = new ArrayList<>();
    if (!Phones.canBeDialled(recipient.phone(), countryOf(resolution))) {
      faults.add("The phone cannot be dialled");
    }
    if (!locator.leadsToADoor(address)) {
      faults.add("The street or door of the address is missing, masked or cut off");
    }
    return faults.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Hold.of(Hold.Reason.INCOMPLETE_RECIPIENT, String.join("; ", faults), List.of()));
  }

  private static String countryOf(Resolution resolution) {
    return resolution instanceof Resolution.Foreign foreign
        ? foreign.country()
        : resolution.sharedPlace().map(Zones::countryOf).orElse(Zone.MAINLAND);
  }
}
