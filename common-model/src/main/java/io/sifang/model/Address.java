package io.sifang.model;

import org.jspecify.annotations.Nullable;

/** An address exactly as the customer typed it: as one text, as fields, or both. */
public record Address(
    @Nullable String text,
    @Nullable String country,
    @Nullable String province,
    @Nullable String city,
    @Nullable String district,
    @Nullable String street,
    @Nullable String postalCode) {

  public static Address of(String text) {
    return new Address(text, null, null, null, null, null, null);
  }

  /** Says nothing, so that an address cannot reach a log by accident. */
  @Override
  public String toString() {
    return "Address[…]";
  }
}
