package io.sifang.warehouse.carriers;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.sifang.model.CarrierPlan;
import io.sifang.model.CommonCarrier;
import io.sifang.model.Spaces;
import io.sifang.model.Tracking;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The list of carriers. It is no limit: a parcel may leave with a carrier that is not on it. */
@Startup
@Singleton
public class Carriers {
  private final List<Carrier> all;
  private final Map<String, Carrier> bySpelling = new HashMap<>();

  Carriers(CarrierSettings settings) {
    Map<String, Carrier> byCode = new LinkedHashMap<>();
    BuiltInCarriers.ALL.forEach(carrier -> byCode.put(carrier.code(), carrier));
    new TreeMap<>(settings.byCode())
        .forEach(
            (key, entry) ->
                byCode.compute(
                    key.toUpperCase(Locale.ROOT),
                    (code, builtIn) -> configured(code, entry, Optional.ofNullable(builtIn))));
    all = List.copyOf(byCode.values());
    for (Carrier carrier : all) {
      carrier.allSpellings().forEach(spelling -> index(spelling, carrier));
    }
  }

  private static Carrier configured(
      String code, CarrierSettings.Entry entry, Optional<Carrier> builtIn) {
    return new Carrier(
        code,
        entry
            .name()
            .or(() -> builtIn.map(Carrier::name))
            .orElseThrow(
                () -> new ConfigurationException("SIFANG_CARRIERS_" + code + "_NAME is missing")),
        entry.spellings().or(() -> builtIn.map(Carrier::spellings)).orElse(List.of()),
        entry.pattern().map(Pattern::pattern).or(() -> builtIn.map(Carrier::pattern)).orElse(null));
  }

  private void index(String spelling, Carrier carrier) {
    Carrier other = bySpelling.put(Tracking.keyOf(spelling), carrier);
    if (other != null && !other.equals(carrier)) {
      throw new ConfigurationException(
          "SIFANG_CARRIERS_* is wrong: both %s and %s are spelt \"%s\""
              .formatted(other.code(), carrier.code(), spelling));
    }
  }

  public List<Carrier> all() {
    return all;
  }

  /** By its code, name or another spelling, whatever the case, width and spaces. */
  public Optional<Carrier> named(String spelling) {
    return Optional.ofNullable(bySpelling.get(Tracking.keyOf(spelling)));
  }

  /** The code of a listed carrier. Any other name stays as it is. */
  public String codeOf(String spelling) {
    return named(spelling).map(Carrier::code).orElse(spelling);
  }

  /** Whether both name one carrier, listed or not. */
  public boolean areSame(String one, String other) {
    return CommonCarrier.keyOf(codeOf(one)).equals(CommonCarrier.keyOf(codeOf(other)));
  }

  /** Whether the carrier rules that bind a parcel, if any do, let this carrier take it. */
  public boolean isAllowedBy(@Nullable CarrierPlan plan, String carrier) {
    return plan == null
        || !plan.forbidsOthers()
        || requireNonNull(plan.carriers()).stream().anyMatch(allowed -> areSame(allowed, carrier));
  }

  /** All that a rate card may call this carrier, its code first. */
  public List<String> spellingsOf(String spelling) {
    return named(spelling)
        .map(carrier -> carrier.allSpellings().toList())
        .orElse(List.of(spelling));
  }

  /** What was typed or scanned on a page, without the marks of Caps Lock and an input method. */
  public Tracking typedTracking(String carrier, String number) {
    String narrow = Normalizer.normalize(number, Normalizer.Form.NFKC);
    return new Tracking(
        codeOf(Spaces.strip(carrier)),
        Spaces.strip(narrow).replace(" ", "").toUpperCase(Locale.ROOT));
  }

  /** The carriers whose pattern the number fits. */
  public List<Carrier> recognising(String trackingNumber) {
    return all.stream().filter(carrier -> carrier.recognises(trackingNumber)).toList();
  }

  /**
   * Whether a person should look at the label again. Patterns change, so this never refuses. With a
   * carrier that has no pattern, it doubts another carrier's number and a possible barcode. A
   * book's barcode fits China Post's pattern, and is doubted all the same.
   */
  public boolean doubts(Tracking tracking) {
    String number = tracking.trackingNumber();
    return withPattern(tracking.carrier())
        .map(carrier -> !carrier.recognises(number) || TrackingNumbers.isValidIsbn(number))
        .orElseGet(() -> !recognising(number).isEmpty() || TrackingNumbers.isValidGtin(number));
  }

  /** Why the number cannot be a tracking number, judged by its form alone. */
  public Optional<NumberFault> faultOf(Tracking tracking) {
    String number = tracking.trackingNumber();
    Optional<Carrier> carrier = withPattern(tracking.carrier());
    if (carrier.filter(named -> named.recognises(number)).isPresent()) {
      return Optional.empty();
    }
    // One number in ten ends in a valid check digit by chance, so that alone proves no barcode.
    boolean isBarcode =
        TrackingNumbers.isValidGtin(number)
            && carrier.filter(named -> !BuiltInCarriers.formerlyIssued(named, number)).isPresent()
            && recognising(number).isEmpty();
    return isBarcode ? Optional.of(NumberFault.PRODUCT_CODE) : TrackingNumbers.faultOf(number);
  }

  private Optional<Carrier> withPattern(String spelling) {
    return named(spelling).filter(carrier -> carrier.pattern() != null);
  }
}
