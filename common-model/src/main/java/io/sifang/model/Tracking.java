package io.sifang.model;

import static java.util.Objects.requireNonNull;

/** Who carries a parcel, and under which number. */
public record Tracking(String carrier, String trackingNumber) {
  public Tracking {
    requireNonNull(carrier, "carrier is missing");
    requireNonNull(trackingNumber, "trackingNumber is missing");
  }
}
