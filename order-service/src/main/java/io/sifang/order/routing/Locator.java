package io.sifang.order.routing;

import io.sifang.address.AddressInput;
import io.sifang.address.AddressResolver;
import io.sifang.address.Resolution;
import io.sifang.model.Address;
import jakarta.inject.Singleton;

/** Asks the resolver where an order's address is. */
@Singleton
public class Locator {
  private final AddressResolver resolver;

  public Locator(AddressResolver resolver) {
    this.resolver = resolver;
  }

  public Resolution locate(Address address) {
    return resolver.resolve(inputOf(address));
  }

  boolean leadsToADoor(Address address) {
    return resolver.isDeliverable(inputOf(address));
  }

  private static AddressInput inputOf(Address address) {
    return new AddressInput(
        address.text(),
        address.country(),
        address.province(),
        address.city(),
        address.district(),
        address.street(),
        address.postalCode());
  }
}
