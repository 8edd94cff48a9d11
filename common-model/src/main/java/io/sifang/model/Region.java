package io.sifang.model;

import java.util.regex.Pattern;

/**
 * A routing key, and the name of the warehouse that serves it. Not an enum, so that a further
 * warehouse is only configuration.
 */
public record Region(String name) {
  /** No dots or wildcards, because the name becomes one word of a topic key. */
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]{0,31}");

  public Region {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a region is up to 32 lower-case letters and digits, starting with a letter");
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
