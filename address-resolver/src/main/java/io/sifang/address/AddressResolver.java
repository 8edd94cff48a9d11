package io.sifang.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Places an address by the full names in it. Immutable and safe to share between threads. */
public final class AddressResolver {
  private final List<Place> places;

  private AddressResolver(List<Place> places) {
    this.places = places;
  }

  public static AddressResolver load() {
    try (InputStream in = AddressResolver.class.getResourceAsStream("divisions.tsv")) {
      return new AddressResolver(
          new String(in.readAllBytes(), UTF_8).lines().map(AddressResolver::place).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Place place(String line) {
    String[] row = line.split("\t", -1);
    return new Place(
        row[0].substring(0, 2),
        row[0],
        row[1],
        row[2].isEmpty() ? null : row[2],
        row[3].isEmpty() ? null : row[3],
        new Coordinates(Double.parseDouble(row[4]), Double.parseDouble(row[5])));
  }

  public Resolution resolve(AddressInput input) {
    if (input.country() != null && input.country().matches("(?!CN|HK|MO|TW)[A-Z]{2}")) {
      return new Resolution.Foreign(input.country(), List.of(input.country()));
    }
    return resolve(
        Stream.of(input.province(), input.city(), input.district(), input.text())
            .filter(Objects::nonNull)
            .collect(Collectors.joining()));
  }

  public Resolution resolve(String text) {
    List<Place> named = places.stream().filter(place -> text.contains(name(place))).toList();
    long most = named.stream().mapToLong(place -> support(place, text)).max().orElse(0);
    List<Place> best = named.stream().filter(place -> support(place, text) == most).toList();
    List<String> words = named.stream().map(AddressResolver::name).distinct().toList();
    if (best.isEmpty()) {
      return new Resolution.Unknown(words);
    }
    if (best.size() == 1) {
      return new Resolution.Placed(best.get(0), words);
    }
    return best.stream().map(AddressResolver::name).distinct().count() == 1
        ? new Resolution.Ambiguous(best, words)
        : new Resolution.Contradictory(best, words);
  }

  private static String name(Place place) {
    return Objects.requireNonNullElse(
        place.district(), Objects.requireNonNullElse(place.city(), place.province()));
  }

  private static long support(Place place, String text) {
    return Stream.of(place.province(), place.city(), place.district())
        .filter(name -> name != null && text.contains(name))
        .distinct()
        .count();
  }

  /** The division that has this 2-, 4- or 6-digit code today. */
  public Optional<Place> division(String code) {
    String full = code.length() == 2 ? code + "0000" : code.length() == 4 ? code + "00" : code;
    return places.stream().filter(place -> place.divisionCode().equals(full)).findFirst();
  }

  public List<Place> provinces() {
    return places.stream().filter(place -> place.divisionCode().endsWith("0000")).toList();
  }

  public List<Place> counties() {
    return places.stream().filter(place -> place.district() != null).toList();
  }
}
