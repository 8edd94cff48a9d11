package io.sifang.order.routing.zones;

import io.sifang.address.AddressResolver;
import io.sifang.address.Place;
import io.sifang.address.Resolution;
import io.sifang.order.routing.Zone;
import io.sifang.order.routing.freight.DivisionCodes;
import io.sifang.support.text.Phrase;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates between division codes, which zones store, and names, which people use. */
@Singleton
public class DivisionNames {
  /** A code decides, whatever follows it. */
  private static final Pattern CODE = Pattern.compile("([0-9]{2,6})( .*)?");

  private final AddressResolver resolver;

  DivisionNames(AddressResolver resolver) {
    this.resolver = resolver;
  }

  /** The divisions that a name or code may mean: none, one, or several for an ambiguous name. */
  public List<Place> find(String typed) {
    String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
    Matcher code = CODE.matcher(text);
    if (code.matches()) {
      return resolver.division(code.group(1)).stream().toList();
    }
    Resolution resolution = resolver.resolve(text);
    // The resolver skips words that it does not know, so a misspelt county would mean its city.
    if (letterCount(String.join("", resolution.words())) < letterCount(text)) {
      return List.of();
    } else if (resolution instanceof Resolution.Placed placed) {
      return List.of(placed.place());
    }
    return resolution instanceof Resolution.Ambiguous several ? several.candidates() : List.of();
  }

  /** A text that {@link #find} reads back as this division: its name, if need be after its code. */
  public String nameOf(String code) {
    return resolver
        .division(code)
        .map(
            place ->
                find(place.fullName()).equals(List.of(place))
                    ? place.fullName()
                    : code + " " + place.fullName())
        .orElse(code);
  }

  /** What to tell somebody whose text fits all of these. */
  public Phrase ambiguityOf(List<Place> places) {
    List<String> candidates = places.stream().map(place -> nameOf(shortCodeOf(place))).toList();
    return Phrase.of(m -> m.ambiguousDivision(Phrase.anyOf(candidates)));
  }

  /** The name of a zone's division; empty if the zone has none. */
  public String nameIn(Zone zone) {
    return zone.division() == null ? "" : nameOf(zone.division());
  }

  /** 33 for a province, 3301 for a city, and 330106 for a county. */
  public static String shortCodeOf(Place place) {
    return DivisionCodes.withoutPadding(place.divisionCode());
  }

  private static long letterCount(String text) {
    return text.codePoints().filter(Character::isLetterOrDigit).count();
  }
}
