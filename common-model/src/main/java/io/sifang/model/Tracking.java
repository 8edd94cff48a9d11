package io.sifang.model;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Who carries a parcel, and under which number. */
public record Tracking(String carrier, String trackingNumber) {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Pd}\\p{Cf}]");

  public Tracking {
    requireNonNull(carrier, "carrier is missing");
    requireNonNull(trackingNumber, "trackingNumber is missing");
  }

  /** The same for all spellings of a number: half-width capitals, without spaces or hyphens. */
  public static String keyOf(String number) {
    return SEPARATORS
        .matcher(Normalizer.normalize(number, Normalizer.Form.NFKC))
        .replaceAll("")
        .toUpperCase(Locale.ROOT);
  }

  public String numberKey() {
    return keyOf(trackingNumber);
  }
}
