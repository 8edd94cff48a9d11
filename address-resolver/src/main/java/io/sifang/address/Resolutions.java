package io.sifang.address;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.mentions.ScannedAddress;
import io.sifang.address.readings.Abroad;
import io.sifang.address.readings.Conflicts;
import io.sifang.address.readings.CountyNamesakes;
import io.sifang.address.readings.DirectCounties;
import io.sifang.address.readings.Misspellings;
import io.sifang.address.readings.MultipleAddresses;
import io.sifang.address.readings.PostalCodes;
import io.sifang.address.readings.Reading;
import io.sifang.address.readings.Readings;
import io.sifang.address.readings.TaiwaneseNamesakes;
import io.sifang.address.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last stage: turns the readings of an address into the one answer that they allow. */
final class Resolutions {
  private final Places places;
  private final Readings readings;
  private final Conflicts conflicts;
  private final Abroad abroad;
  private final Misspellings misspellings;
  private final CountyNamesakes countyNamesakes;

  Resolutions(Gazetteer gazetteer, Places places) {
    this.places = places;
    readings = new Readings(gazetteer);
    conflicts = new Conflicts(readings);
    abroad = new Abroad(readings);
    misspellings = new Misspellings(gazetteer);
    countyNamesakes = new CountyNamesakes(gazetteer);
  }

  Resolution on(ScannedAddress scanned, @Nullable String postalField) {
    Text text = scanned.text();
    List<Reading> best = readings.inChina(scanned, scanned.mentions());
    Abroad.Finding foreign = abroad.find(scanned, best.isEmpty() ? null : best.get(0));
    if (foreign != null) {
      return new Resolution.Foreign(foreign.country(), foreign.words());
    }
    if (best.isEmpty() || PostalCodes.doubtsLoneTown(best, postalField, text)) {
      return new Resolution.Unknown(Evidence.typed(scanned.mentions(), text));
    }
    List<Reading> contrary = conflicts.of(best.get(0), scanned);
    return contrary.isEmpty() ? agreed(best, scanned, postalField) : disputed(best, contrary, text);
  }

  /** Every way to read the address inside China, whether or not they agree. */
  List<Reading> allReadings(ScannedAddress scanned) {
    List<Reading> best = readings.inChina(scanned, scanned.mentions());
    return best.isEmpty()
        ? best
        : Stream.concat(
                withTwins(best, scanned.text(), /* postalField= */ null).stream(),
                conflicts.of(best.get(0), scanned).stream())
            .toList();
  }

  private List<Reading> withTwins(List<Reading> best, Text text, @Nullable String postalField) {
    return countyNamesakes.added(TaiwaneseNamesakes.added(best, text), text, postalField);
  }

  private Resolution disputed(List<Reading> best, List<Reading> contrary, Text text) {
    List<Reading> all = Stream.concat(best.stream(), contrary.stream()).toList();
    Division city = MultipleAddresses.sharedCity(best.get(0), contrary, text);
    List<String> words = Evidence.of(all, text);
    if (city != null) {
      return new Resolution.Placed(places.of(city), words);
    }
    Place shared = sharedBy(all);
    return shared == null
        ? new Resolution.Contradictory(placesOf(all), words)
        : new Resolution.Ambiguous(placesOf(all), shared, words);
  }

  private Resolution agreed(
      List<Reading> tied, ScannedAddress scanned, @Nullable String postalField) {
    Text text = scanned.text();
    // A tied reading of other words was found to be no rival, so it is no candidate either.
    List<Reading> best =
        tied.size() == 1 ? tied : tied.stream().filter(tied.get(0)::sharesWordsWith).toList();
    best = withTwins(best, text, postalField);
    String postalCode = best.size() > 1 ? PostalCodes.find(postalField, text) : null;
    List<Reading> left = postalCode == null ? best : PostalCodes.settle(best, postalCode);
    if (left.size() == 1) {
      left =
          List.of(misspellings.withSmallerPart(DirectCounties.follow(left.get(0), scanned), text));
    }
    List<String> words = Evidence.of(left, text);
    if (postalCode != null && left.size() < best.size()) {
      words.add(postalCode);
    }
    return left.size() == 1
        ? new Resolution.Placed(places.of(left.get(0).division()), words)
        : new Resolution.Ambiguous(placesOf(left), sharedBy(left), words);
  }

  /** The smallest division of today that holds every reading; null if no province does. */
  private @Nullable Place sharedBy(List<Reading> found) {
    Division shared = found.get(0).division();
    for (Reading reading : found) {
      while (shared != null && !reading.division().code().startsWith(shared.code())) {
        shared = shared.parent();
      }
    }
    return shared == null ? null : places.of(shared);
  }

  private List<Place> placesOf(List<Reading> found) {
    return found.stream().map(reading -> places.of(reading.division())).distinct().toList();
  }
}
