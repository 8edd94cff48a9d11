package io.sifang.order.routing;

import io.sifang.address.Place;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A place as it is stored and shown. */
@Schema(name = "Place")
public record PlaceName(
    String provinceCode,
    String divisionCode,
    String province,
    @Nullable String city,
    @Nullable String district) {

  public static PlaceName of(Place place) {
    return new PlaceName(
        place.provinceCode(),
        place.divisionCode(),
        place.province(),
        place.city(),
        place.district());
  }

  /** As in 浙江省杭州市西湖区; a municipality is named once. */
  public String fullName() {
    return province
        + (city == null || city.equals(province) ? "" : city)
        + (district == null || district.equals(city) ? "" : district);
  }
}
