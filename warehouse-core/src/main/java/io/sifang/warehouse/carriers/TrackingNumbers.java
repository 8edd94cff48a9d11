package io.sifang.warehouse.carriers;

import io.sifang.model.Tracking;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** What holds for the tracking numbers of all carriers. */
public final class TrackingNumbers {
  private static final Pattern WELL_FORMED =
      Pattern.compile("(?=(?:[A-Z]*[0-9]){4})[A-Z0-9]{6,32}");
  private static final Pattern ONE_DIGIT_REPEATED = Pattern.compile("([0-9])\\1+");

  /** More than half of a slip's 40 digits, or most of the 32 hex digits of an id. */
  private static final Pattern SLIP_OR_ID = Pattern.compile("[0-9A-F]{21,}");

  /** The long numbers of USPS and FedEx Ground, which end in a check digit. */
  private static final Pattern LONG_POSTAL = Pattern.compile("9[0-9]{21}([0-9]{4})?");

  /** An EAN-13 of China or of a book, also as the GTIN-14 of a carton. */
  private static final Pattern CHINESE_OR_BOOK_GTIN =
      Pattern.compile("[0-9]?(69[0-9]|97[89])[0-9]{10}");

  private static final Pattern GTIN = Pattern.compile("[0-9]{8}|[0-9]{12,14}");
  private static final Pattern ISBN = Pattern.compile("97[89][0-9]{10}");
  private static final Pattern MOBILE = Pattern.compile("(86)?1[3-9][0-9]{9}");

  private static final Pattern MOBILE_AMID_WORDS =
      Pattern.compile("(?<![A-Za-z0-9])(86)?1[3-9]([\\s\\p{Pd}\\p{Cf}]*[0-9]){9}(?![0-9])");

  private TrackingNumbers() {}

  /** Whether the text has a mobile number that is not part of a longer number or code. */
  public static boolean hasMobileNumber(String text) {
    return MOBILE_AMID_WORDS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).find();
  }

  static Optional<NumberFault> faultOf(String number) {
    String key = Tracking.keyOf(number);
    if (SLIP_OR_ID.matcher(key).matches()
        && !(LONG_POSTAL.matcher(key).matches() && hasCheckDigit(key))) {
      return Optional.of(NumberFault.SLIP_CODE);
    } else if (!WELL_FORMED.matcher(key).matches() || ONE_DIGIT_REPEATED.matcher(key).matches()) {
      return Optional.of(NumberFault.MALFORMED);
    } else if (MOBILE.matcher(key).matches()) {
      return Optional.of(NumberFault.PHONE_NUMBER);
    }
    // No carrier's 13 digits start with 69, so a barcode that was misread is caught as well.
    boolean isBarcode =
        CHINESE_OR_BOOK_GTIN.matcher(key).matches()
            && (hasCheckDigit(key) || (key.length() == 13 && key.startsWith("69")));
    return isBarcode ? Optional.of(NumberFault.PRODUCT_CODE) : Optional.empty();
  }

  /** Whether it could be a product's barcode: an EAN-8, UPC-A, EAN-13 or GTIN-14. */
  static boolean isValidGtin(String number) {
    String key = Tracking.keyOf(number);
    return GTIN.matcher(key).matches() && hasCheckDigit(key);
  }

  static boolean isValidIsbn(String number) {
    String key = Tracking.keyOf(number);
    return ISBN.matcher(key).matches() && hasCheckDigit(key);
  }

  /**
   * GS1's rule: weighted 1, 3, 1 and so on from the right, the digits add up to a multiple of 10.
   */
  private static boolean hasCheckDigit(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      sum += (digits.charAt(digits.length() - 1 - i) - '0') * (i % 2 == 0 ? 1 : 3);
    }
    return sum % 10 == 0;
  }
}
