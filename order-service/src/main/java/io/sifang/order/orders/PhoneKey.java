package io.sifang.order.orders;

/** What a phone number is searched by, however it was typed: its last eleven digits. */
final class PhoneKey {
  /** The length of a mobile number without +86. */
  private static final long ELEVEN_DIGITS = 100_000_000_000L;

  private PhoneKey() {}

  /** Text without any digit has a key that no phone has. */
  static long of(String phone) {
    long key = -1;
    for (int i = 0; i < phone.length(); i++) {
      int digit = Character.digit(phone.charAt(i), 10);
      if (digit >= 0) {
        key = (Math.max(key, 0) * 10 + digit) % ELEVEN_DIGITS;
      }
    }
    return key;
  }
}
