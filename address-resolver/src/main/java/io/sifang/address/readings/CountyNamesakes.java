package io.sifang.address.readings;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.gazetteer.Level;
import io.sifang.address.gazetteer.NameForm;
import io.sifang.address.gazetteer.Sense;
import io.sifang.address.mentions.Mention;
import io.sifang.address.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A city's or a province's bare name may mean a far county that bears it too: 甘南, 西安, 大同. */
public final class CountyNamesakes {
  private final Gazetteer gazetteer;

  public CountyNamesakes(Gazetteer gazetteer) {
    this.gazetteer = gazetteer;
  }

  /** The candidates, or both places if a bare name stands alone and the county may be meant. */
  public List<Reading> added(List<Reading> candidates, Text text, @Nullable String postalField) {
    Reading first = candidates.get(0);
    Mention name = first.first().mention();
    if (candidates.size() > 1
        || first.isConfirmed()
        || first.first().isMarked()
        || !Text.isHan(text.at(name.start()))) {
      return candidates;
    }
    for (Sense larger : name.senses()) {
      for (Sense county : name.senses()) {
        if (areFarNamesakes(larger, county)
            && mayMean(county.division(), larger.division(), name, text, postalField)) {
          return List.of(readingOf(name, larger), readingOf(name, county));
        }
      }
    }
    return candidates;
  }

  private static boolean areFarNamesakes(Sense larger, Sense county) {
    return larger.form() == NameForm.SHORT
        && larger.division().level() != Level.COUNTY
        && larger.division().isMainland()
        && county.division().level() == Level.COUNTY
        && !county.division().province().equals(larger.division().province());
  }

  /**
   * A rural prefecture is no better known than the county. Else a town or postal code must tell.
   */
  private boolean mayMean(
      Division county, Division larger, Mention name, Text text, @Nullable String postalField) {
    boolean rural = larger.level() == Level.PREFECTURE && !larger.name().endsWith("市");
    if (rural && county.name().equals(larger.name().substring(0, 2) + "县")) {
      return true;
    }
    if (gazetteer.hasTownAt(county, text, name.end())) {
      return !gazetteer.hasTownAt(larger, text, name.end());
    }
    String code = PostalCodes.find(postalField, text);
    return code != null && PostalCodes.fitsProvince(county, code);
  }

  private static Reading readingOf(Mention name, Sense sense) {
    return new Reading(sense.division(), List.of(new Link(name, sense)), ConfidenceLevel.LIKELY);
  }
}
