package io.sifang.warehouse.picking;

import io.sifang.model.Recipient;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Hides what GB/T 41833-2022 keeps off the outside of a parcel: a part of the name, six or more
 * digits of the phone, and the unit and room.
 */
final class Masking {
  private static final int MIN_HIDDEN_DIGITS = 6;
  private static final int MAX_SHOWN_DIGITS = 4;
  private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

  /** Addresses are written too freely to tell a room's number from any other, so all are hidden. */
  private static final Pattern NUMBER_IN_ADDRESS =
      Pattern.compile(
          "[A-Za-z]?\\p{Nd}[\\p{Nd}A-Za-z]*" + "|[A-Za-z〇零一二三四五六七八九十百千甲乙丙丁]+(?=单元|[室房户栋幢座楼层号])");

  /** Seven digits or more, also in groups. */
  private static final Pattern PHONE_IN_TEXT = Pattern.compile("\\p{Nd}(?:[ -]?\\p{Nd}){6,}");

  /** A note's other numbers are sizes and amounts, which the packer needs. */
  private static final Pattern ROOM_IN_TEXT =
      Pattern.compile("[\\p{Nd}A-Za-z〇零一二三四五六七八九十-]{1,12}(?= ?(?:单元|号楼|[室栋幢]))");

  private static final Pattern HAN = Pattern.compile("\\p{IsHan}+");
  private static final Pattern NAME_PART = Pattern.compile("\\p{IsHan}+|[\\p{L}&&\\P{IsHan}]{2,}");
  private static final int MIN_PHONE_DIGITS = 7;
  private static final int MOBILE_DIGITS = 11;

  private Masking() {}

  static String name(String name) {
    int length = name.codePointCount(0, name.length());
    return length < 2 ? "*".repeat(length) : name.substring(0, name.offsetByCodePoints(0, 1)) + "*";
  }

  static String phone(String phone) {
    String digits = digitsOf(phone);
    int shown = Math.max(0, Math.min(MAX_SHOWN_DIGITS, digits.length() - MIN_HIDDEN_DIGITS));
    return digits.isEmpty()
        ? ""
        : "*".repeat(MIN_HIDDEN_DIGITS + 1) + digits.substring(digits.length() - shown);
  }

  static String address(String line) {
    return NUMBER_IN_ADDRESS.matcher(line).replaceAll("*");
  }

  /** Hides the recipient's name, any phone, and a unit or room. */
  static String note(String note, Recipient recipient) {
    String masked = withoutPhone(note, recipient.phone());
    masked = PHONE_IN_TEXT.matcher(masked).replaceAll(found -> phone(found.group()));
    return ROOM_IN_TEXT.matcher(withoutName(masked, recipient.name())).replaceAll("*");
  }

  /** The recipient's own phone is found whatever marks divide it, and without a country code. */
  private static String withoutPhone(String text, String phone) {
    String digits = StringUtils.right(digitsOf(phone), MOBILE_DIGITS);
    if (digits.length() < MIN_PHONE_DIGITS) {
      return text;
    }
    String anyWidth =
        digits
            .codePoints()
            .map(Character::getNumericValue)
            .mapToObj(digit -> "[" + digit + (char) ('０' + digit) + "]")
            .collect(Collectors.joining("[^\\p{L}\\p{Nd}]{0,3}"));
    return Pattern.compile(anyWidth).matcher(text).replaceAll(found -> phone(found.group()));
  }

  private static String withoutName(String text, String name) {
    String masked = text;
    for (String word : NAME_PART.matcher(name).results().map(MatchResult::group).toList()) {
      masked = withoutWord(masked, word);
      if (HAN.matcher(word).matches() && word.codePointCount(0, word.length()) > 2) {
        // The given name may stand alone.
        masked = masked.replace(word.substring(word.offsetByCodePoints(word.length(), -2)), "*");
      }
    }
    return masked;
  }

  /** In any case, and with spaces in it, but not as a part of a longer word in Latin letters. */
  private static String withoutWord(String text, String word) {
    String letters =
        word.codePoints().mapToObj(Character::toString).collect(Collectors.joining("\\p{Z}?"));
    String whole =
        HAN.matcher(word).matches()
            ? letters
            : "(?iu)(?<!\\p{IsLatin})" + letters + "(?!\\p{IsLatin})";
    return Pattern.compile(whole).matcher(text).replaceAll(name(word));
  }

  private static String digitsOf(String phone) {
    return DIGIT.matcher(phone).results().map(MatchResult::group).collect(Collectors.joining());
  }
}
