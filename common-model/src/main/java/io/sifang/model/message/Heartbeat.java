package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Region;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Says that a warehouse is alive, and that the broker has had its events up to this number.
 *
 * @param mark null from a warehouse of an earlier release, which cannot compare
 * @param wantsComparison the warehouse has started or reconnected, and its desk waits
 * @param printsWaybills true if it has an account for waybills, and otherwise null
 */
public record Heartbeat(
    Region warehouse,
    long latestEventNumber,
    Instant at,
    @Nullable Mark mark,
    boolean wantsComparison,
    @Nullable Boolean printsWaybills)
    implements Report {
  public static final String TYPE = "io.sifang.warehouse.heartbeat";

  public Heartbeat {
    requireNonNull(warehouse, "warehouse is missing");
    requireNonNull(at, "at is missing");
    EventRange.requireNumber(latestEventNumber, 0);
  }

  @Override
  public String routingKey() {
    return "warehouse." + warehouse + ".heartbeat";
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String subject() {
    return warehouse.name();
  }

  @Override
  public String id() {
    return warehouse + ":heartbeat:" + at;
  }
}
