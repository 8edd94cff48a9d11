package io.sifang.order.routing;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.sifang.address.AddressResolver;
import io.sifang.model.Region;
import io.sifang.order.warehouses.Warehouses;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;

/** Puts routing together from the settings. */
@Singleton
class RoutingBeans {
  @Produces
  @Singleton
  AddressResolver resolver() {
    return AddressResolver.load();
  }

  @Produces
  @Singleton
  @Startup
  Router router(ZoneSettings settings, Warehouses warehouses, AddressResolver resolver) {
    Map<String, Region> zones = new HashMap<>();
    settings
        .divisions()
        .forEach(
            (prefix, region) -> {
              if (resolver.division(prefix).isEmpty() || !warehouses.isKey(region)) {
                throw new ConfigurationException(
                    "sifang.zones.divisions.%s must name a division and one of the regions %s"
                        .formatted(prefix, warehouses.regions()));
              }
              zones.put(prefix, new Region(region));
            });
    return new Router(new Zones(zones), warehouses);
  }
}
