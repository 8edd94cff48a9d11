package io.sifang.benchmark.throughput.load;

import static java.util.stream.Collectors.joining;

import io.sifang.address.AddressResolver;
import io.sifang.address.Place;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The beginnings of addresses, one for each county of the mainland. */
final class Addresses {
  static final List<String> COUNTIES =
      AddressResolver.load().counties().stream()
          .filter(county -> county.provinceCode().compareTo("71") < 0)
          .map(Addresses::nameOf)
          .toList();

  static final List<String> STREETS =
      List.of("人民路", "建设大道", "文化街", "迎宾路", "学府路", "幸福小区3栋", "工业园区创业路");

  private Addresses() {}

  private static String nameOf(Place county) {
    return Stream.of(county.province(), county.city(), county.district())
        .filter(Objects::nonNull)
        .distinct()
        .collect(joining());
  }
}
