package io.sifang.order.routing;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.ZoneId;

/** {@code sifang.routing.*}. */
@ConfigMapping(prefix = "sifang.routing")
public interface RoutingSettings {
  /** Whether an order may go as several parcels when no warehouse has all of it. */
  @WithDefault("true")
  boolean splits();

  /** Where the days of the daily limits begin and end. */
  @WithDefault("Asia/Shanghai")
  ZoneId timeZone();
}
