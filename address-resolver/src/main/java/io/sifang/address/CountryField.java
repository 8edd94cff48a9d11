package io.sifang.address;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.gazetteer.Level;
import io.sifang.address.text.Folding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The country field has the last word when it names another country. */
final class CountryField {
  private CountryField() {}

  /** The answer if the field decides it; null if it is empty or leaves the address in China. */
  static @Nullable Resolution decide(@Nullable String value, Gazetteer gazetteer) {
    if (value == null || Folding.key(value).isEmpty()) {
      return null;
    }
    for (Division division : gazetteer.meantBy(value)) {
      if (division.level() == Level.COUNTRY && !division.code().equals("CN")) {
        return new Resolution.Foreign(division.code(), List.of(value));
      }
      if (!division.isMainland()) {
        return null;
      }
    }
    return new Resolution.Unknown(List.of(value));
  }
}
