package io.sifang.warehouse.identity;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The one thing in which the warehouse services differ. */
@Singleton
public class ThisWarehouse {
  private final Region region;

  ThisWarehouse(@ConfigProperty(name = "sifang.warehouse.region") String name) {
    try {
      region = new Region(name);
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException("SIFANG_WAREHOUSE_REGION is wrong: " + e.getMessage());
    }
  }

  public Region region() {
    return region;
  }

  public String queue() {
    return BrokerNames.queueOf(region);
  }
}
