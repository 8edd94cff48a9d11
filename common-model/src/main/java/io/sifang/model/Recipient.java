package io.sifang.model;

import static java.util.Objects.requireNonNull;

/** Who gets the parcel. */
public record Recipient(String name, String phone) {
  public Recipient {
    requireNonNull(name, "name is missing");
    requireNonNull(phone, "phone is missing");
  }

  /** Says nothing, so that a name or phone cannot reach a log by accident. */
  @Override
  public String toString() {
    return "Recipient[…]";
  }
}
