package io.sifang.address.gazetteer;

/** The rank of a division, from the largest down. */
public enum Level {
  COUNTRY,
  PROVINCE,
  PREFECTURE,
  COUNTY;

  static Level of(String code) {
    if (Character.isLetter(code.charAt(0))) {
      return COUNTRY;
    }
    return code.length() == 2 ? PROVINCE : code.length() == 4 ? PREFECTURE : COUNTY;
  }
}
