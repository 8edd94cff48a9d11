package io.sifang.warehouse.shipments;

import io.sifang.model.Address;
import io.sifang.model.Recipient;
import io.sifang.support.input.Mobiles;
import java.util.Arrays;

/** Takes the customer out of a packer's words, since any subscriber to the events can read them. */
final class Masking {
  private static final String MASK = "***";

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
    return Mobiles.IN_TEXT.matcher(masked).replaceAll(MASK);
  }
}
