package io.sifang.order.console;

import static java.util.stream.Collectors.joining;

import io.sifang.order.orders.OrderView;
import io.sifang.order.preview.Preview;
import io.sifang.order.preview.Previews;
import io.sifang.order.routing.PlaceName;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns each place that a held address may mean into a corrected address. */
@Singleton
public class Candidates {
  private final Previews previews;

  /** An address to choose, and where the order would then go. */
  public record Candidate(String address, Preview preview) {}

  Candidates(Previews previews) {
    this.previews = previews;
  }

  List<Candidate> of(OrderView order) {
    List<PlaceName> places = order.hold() == null ? List.of() : order.hold().candidates();
    // The place that is chosen says which country it is in.
    String country = Objects.requireNonNullElse(order.address().country(), "").strip();
    String typed = Corrections.editable(order.address());
    String street =
        withoutLeadingNames(
            typed.startsWith(country) ? typed.substring(country.length()) : typed, places);
    return places.stream()
        .map(place -> place.fullName() + street)
        .map(
            text ->
                new Candidate(
                    text,
                    previews.of(
                        Corrections.address(text, order.address().postalCode()).toAddress(),
                        order.heldItems())))
        .toList();
  }

  /** Only whole names go, so that 朝阳路 stays the road that it is. */
  static String withoutLeadingNames(String typed, List<PlaceName> places) {
    String names =
        places.stream()
            .flatMap(place -> Stream.of(place.province(), place.city(), place.district()))
            .filter(Objects::nonNull)
            .map(Pattern::quote)
            .collect(joining("|", "中国|", ""));
    return typed.replaceFirst("^(?:[\\s,，]|" + names + ")++", "");
  }
}
