package io.sifang.order.routing;

import io.sifang.address.AddressResolver;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Loads the division data once. */
@Singleton
class ResolverBean {
  @Produces
  @Singleton
  AddressResolver resolver() {
    return AddressResolver.load();
  }
}
