package io.sifang.order.routing.zones;

import io.sifang.order.routing.Router;
import io.sifang.order.routing.RoutingSettings;
import io.sifang.order.routing.Zone;
import io.sifang.order.routing.Zones;
import io.sifang.order.routing.rates.PricingSource;
import io.sifang.order.routing.zones.persistence.ZoneRepository;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.order.warehouses.state.RoutingState;
import io.sifang.order.warehouses.state.persistence.RoutingStateTable;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The versions of the zones, and the router for each. */
@Singleton
public class ZoneBook {
  private final ZoneRepository versions;
  private final RoutingStateTable routingState;
  private final Warehouses warehouses;
  private final PricingSource pricing;
  private final RoutingSettings settings;
  private final Clock clock;
  private volatile @Nullable Cached cached;

  private record Cached(UUID warehousesVersion, Router router) {}

  ZoneBook(
      ZoneRepository versions,
      RoutingStateTable routingState,
      Warehouses warehouses,
      PricingSource pricing,
      RoutingSettings settings,
      Clock clock) {
    this.versions = versions;
    this.routingState = routingState;
    this.warehouses = warehouses;
    this.pricing = pricing;
    this.settings = settings;
    this.clock = clock;
  }

  public ZoneSet current() {
    return find(routingState.read().zonesVersion()).orElseThrow();
  }

  public Optional<ZoneSet> find(int version) {
    return versions.findVersion(version);
  }

  /** Reads the zones, the registry and the rates only if they have changed since the last call. */
  public Router routerAt(RoutingState state) {
    Cached last = cached;
    int version = state.zonesVersion();
    if (last == null
        || last.router.zones().version() != version
        || !last.warehousesVersion.equals(state.warehousesVersion())) {
      Zones zones = new Zones(version, find(version).orElseThrow().zones());
      Router router = new Router(zones, warehouses.refresh(), settings.splits());
      last = new Cached(state.warehousesVersion(), router);
      cached = last;
    }
    return last.router.with(pricing.at(state));
  }

  /**
   * Takes the routing lock until the commit, after which held orders are tried again. Returns the
   * current zones; empty only at the very first start.
   */
  public Optional<ZoneSet> lock() {
    return find(routingState.lockForNewZones());
  }

  /** Makes these the current zones. The caller holds the {@link #lock}, and has validated them. */
  public ZoneSet add(int version, List<Zone> zones, String by) {
    versions.add(version, zones, clock.instant(), by);
    routingState.useZones(version);
    return find(version).orElseThrow();
  }
}
