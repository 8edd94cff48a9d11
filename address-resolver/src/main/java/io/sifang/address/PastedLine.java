package io.sifang.address;

import org.jspecify.annotations.Nullable;

/**
 * The parts of a line as a customer sends it. A part that cannot be told for sure is null, and its
 * words stay in the address.
 *
 * @param phone with its extension, if it has one
 * @param address empty if the line has nothing but the other parts
 */
public record PastedLine(
    @Nullable String name, @Nullable String phone, String address, @Nullable String postalCode) {

  /** Says nothing, so that a recipient cannot reach a log by accident. */
  @Override
  public String toString() {
    return "PastedLine[…]";
  }
}
