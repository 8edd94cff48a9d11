package io.sifang.order.routing;

import io.smallrye.config.ConfigMapping;
import java.util.Map;

/** {@code sifang.zones.divisions.<prefix>=<region>}. */
@ConfigMapping(prefix = "sifang.zones")
interface ZoneSettings {
  Map<String, String> divisions();
}
