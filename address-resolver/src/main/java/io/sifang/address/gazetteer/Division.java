package io.sifang.address.gazetteer;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A province, prefecture or county of today, or a country.
 *
 * @param code 2, 4 or 6 digits of GB/T 2260, or a country's two letters
 * @param parent none for a province or a country; the province for a municipality's counties
 * @param formerlyIn codes of divisions that it was part of, which people still write above it
 */
public record Division(
    String code,
    Level level,
    String name,
    @Nullable Division parent,
    double latitude,
    double longitude,
    List<String> postalPrefixes,
    List<String> formerlyIn) {

  private static final Set<String> MUNICIPALITIES = Set.of("11", "12", "31", "50");

  public Division province() {
    return parent == null ? this : parent.province();
  }

  public boolean isMunicipality() {
    return level == Level.PROVINCE && MUNICIPALITIES.contains(code);
  }

  /** A prefecture or a municipality. */
  public boolean isCity() {
    return level == Level.PREFECTURE || isMunicipality();
  }

  /** A county that bears the title of a city, as 义乌市 does. */
  public boolean isCountyLevelCity() {
    return level == Level.COUNTY && name.endsWith("市");
  }

  /** False for Hong Kong, Macao, Taiwan and every country. */
  public boolean isMainland() {
    return code.charAt(0) < '7';
  }

  /** Development zones have statistical codes, and lie across the counties of their city. */
  public boolean isDevelopmentZone() {
    return level == Level.COUNTY && code.charAt(4) == '7';
  }

  /** Whether an address in the other division may name this one. */
  public boolean covers(Division other) {
    for (Division inner = other; inner != null; inner = inner.parent) {
      if (equals(inner) || (!inner.formerlyIn.isEmpty() && inner.formerlyIn.contains(code))) {
        return true;
      }
    }
    return false;
  }

  /** Whether one of the two covers the other. */
  public boolean isInLineWith(Division other) {
    return covers(other) || other.covers(this);
  }

  /** A gazetteer holds each division once. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return code.hashCode();
  }
}
