package io.sifang.order.routing.zones.simulation;

import io.sifang.order.routing.Zone;
import io.sifang.order.routing.planning.Forecast;
import io.sifang.order.routing.planning.Planner;
import io.sifang.order.routing.planning.Proposal;
import io.sifang.order.routing.planning.Scenarios;
import jakarta.inject.Singleton;
import java.util.List;

/** Asks the planner what other zones alone would have done to the latest orders. */
@Singleton
public class Simulator {
  private final Scenarios scenarios;
  private final Planner planner;

  Simulator(Scenarios scenarios, Planner planner) {
    this.scenarios = scenarios;
    this.planner = planner;
  }

  /** The proposed zones must be valid. */
  public Simulation run(List<Zone> proposed, int maxOrders) {
    Forecast forecast =
        planner.replayAsPlaced(
            scenarios.of(scenarios.today(), Proposal.ofZones(proposed)), maxOrders);
    double before = forecast.current().meanKilometres();
    double after = forecast.proposed().meanKilometres();
    return new Simulation(
        forecast.ordersRead(),
        forecast.moves().stream().mapToInt(Forecast.Move::orders).sum(),
        forecast.moves(),
        before,
        after,
        Math.round(10 * (after - before)) / 10.0);
  }
}
