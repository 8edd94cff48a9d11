package io.sifang.address;

/** A point on the Earth, in degrees. */
public record Coordinates(double latitude, double longitude) {
  private static final double EARTH_RADIUS_KILOMETRES = 6371.0088;

  /** The great-circle distance. */
  public double kilometresTo(Coordinates other) {
    double chord =
        haversine(other.latitude - latitude)
            + Math.cos(Math.toRadians(latitude))
                * Math.cos(Math.toRadians(other.latitude))
                * haversine(other.longitude - longitude);
    return 2 * EARTH_RADIUS_KILOMETRES * Math.asin(Math.sqrt(Math.min(1, chord)));
  }

  private static double haversine(double degrees) {
    double sine = Math.sin(Math.toRadians(degrees) / 2);
    return sine * sine;
  }
}
