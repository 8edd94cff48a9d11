package io.sifang.address.text;

/** The part of an address in which something was typed. */
public enum Field {
  COUNTRY,
  PROVINCE,
  CITY,
  DISTRICT,
  /** The street, or the whole address in one piece. */
  FREE
}
