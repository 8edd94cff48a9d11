package io.sifang.warehouse.shipments;

import io.sifang.model.Address;
import io.sifang.model.Recipient;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Takes the customer out of a packer's words, since any subscriber to the events can read them. */
final class Masking {
  private static final String MASK = "***";
  private static final Pattern MOBILE =
      Pattern.compile("(?<![0-9])((00)?86)?1[3-9]([ -]?[0-9]){9}(?![0-9])");

  private Masking() {}

  static String of(String words, Recipient recipient, Address address) {
    String masked = words;
    for (String personal :
        Arrays.asList(address.text(), address.street(), recipient.phone(), recipient.name())) {
      // A single character would be found inside ordinary words.
      if (personal != null && personal.strip().length() > 1) {
        masked = masked.replace(personal.strip(), MASK);
      }
    }
    return MOBILE.matcher(masked).replaceAll(MASK);
  }
}
