package io.sifang.order.phones;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells whether digits have the shape of a number. It does not ask whether the range is in use: a
 * range that is newer than libphonenumber's tables must not hold orders up.
 */
final class NumberingPlans {
  static final String MAINLAND = "CN";

  private static final PhoneNumberUtil PLANS = PhoneNumberUtil.getInstance();
  private static final int MAINLAND_CODE = 86;

  // For the mainland, libphonenumber takes any 7 to 12 digits as possible, and so a mobile number
  // that has lost a digit. These are the shapes that really occur.
  private static final Pattern MOBILE = Pattern.compile("(" + Phone.MOBILE + ")([0-9]{4})?");
  private static final Pattern SERVICE = Pattern.compile("[48]00[0-9]{7}|950[0-9]{5,14}");
  private static final Pattern LANDLINE =
      Pattern.compile("(?:10|2[0-9])([0-9]{8})|[3-9][0-9]{2}([0-9]{7,8})");
  private static final Pattern WITHOUT_AREA_CODE = Pattern.compile("[2-9][0-9]{6,7}");

  private NumberingPlans() {}

  /**
   * The number that these digits are.
   *
   * @param digits with a plus before them, or else as they are dialled in {@code country}
   */
  static Optional<Phone> read(String digits, String country) {
    if (country.equals(MAINLAND) && WITHOUT_AREA_CODE.matcher(digits).matches()) {
      return Optional.of(Phone.of(digits));
    }
    if (country.equals(MAINLAND) && MOBILE.matcher(digits).matches()) {
      // libphonenumber would take 1790000 at the start for a carrier's international prefix.
      return onTheMainland(digits);
    }
    return parse(digits, country).flatMap(NumberingPlans::phoneOf).or(() -> withLostPlus(digits));
  }

  /** A spreadsheet drops the plus. Digits that start with 1 are rather a mistyped mobile number. */
  private static Optional<Phone> withLostPlus(String digits) {
    return digits.length() > 11 && digits.charAt(0) >= '2'
        ? parse("+" + digits, MAINLAND)
            .filter(PLANS::isValidNumber)
            .flatMap(NumberingPlans::phoneOf)
        : Optional.empty();
  }

  private static Optional<PhoneNumber> parse(String digits, String country) {
    try {
      return Optional.of(PLANS.parse(digits, country));
    } catch (NumberParseException noNumber) {
      return Optional.empty();
    }
  }

  private static Optional<Phone> phoneOf(PhoneNumber parsed) {
    String number = PLANS.getNationalSignificantNumber(parsed);
    if (parsed.getCountryCode() == MAINLAND_CODE) {
      return onTheMainland(number);
    }
    if (PLANS.isPossibleNumberWithReason(parsed) != PhoneNumberUtil.ValidationResult.IS_POSSIBLE) {
      return Optional.empty();
    }
    String local = number.substring(PLANS.getLengthOfGeographicalAreaCode(parsed));
    return Optional.of(new Phone(number, local, ""));
  }

  private static Optional<Phone> onTheMainland(String number) {
    // A marketplace's virtual number may have its extension run on without a separator.
    Matcher mobile = MOBILE.matcher(number);
    if (mobile.matches()) {
      return Optional.of(Phone.of(mobile.group(1)).withExtension(number.substring(mobile.end(1))));
    }
    if (SERVICE.matcher(number).matches()) {
      return Optional.of(Phone.of(number));
    }
    Matcher landline = LANDLINE.matcher(number);
    return landline.matches()
        ? Optional.of(new Phone(number, landline.group(landline.group(1) == null ? 2 : 1), ""))
        : Optional.empty();
  }
}
