package io.sifang.address;

import org.jspecify.annotations.Nullable;

/**
 * A province, a city or a county, under today's names.
 *
 * @param provinceCode the first two digits of the division code
 * @param divisionCode today's six-digit GB/T 2260 code of the finest division known: 330106 for a
 *     county, 330100 for a city, 330000 for a province
 * @param city the prefecture; a municipality such as 北京市 is its own city, and a county directly
 *     under its province has none
 * @param coordinates where the prefecture is, or the capital when only the province is known
 */
public record Place(
    String provinceCode,
    String divisionCode,
    String province,
    @Nullable String city,
    @Nullable String district,
    Coordinates coordinates) {

  /** As in 浙江省杭州市西湖区; a municipality is named once. */
  public String fullName() {
    return province
        + (city == null || city.equals(province) ? "" : city)
        + (district == null || district.equals(city) ? "" : district);
  }

  /** Whether the other place is this one, or lies in it. */
  public boolean contains(Place other) {
    return other.divisionCode.startsWith(divisionCode.replaceFirst("(00){1,2}$", ""));
  }
}
