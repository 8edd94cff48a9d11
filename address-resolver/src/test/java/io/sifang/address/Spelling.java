package io.sifang.address;

import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.text.Folding;
import io.sifang.address.text.Tables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways in which people write the address of a county. */
enum Spelling {
  FULL,
  NO_PROVINCE,
  NO_CITY,
  NO_SUFFIXES,
  SMALLEST_FIRST,
  DOUBLED_PREFIX,
  PASTED,
  SPACED,
  TRADITIONAL,
  WRONG_CHARACTER,
  LATIN,
  LATIN_LARGEST_FIRST,
  COUNTY_ALONE;

  private static final Map<String, String> LATIN_NAMES = latinNames();
  private static final Map<Integer, Integer> OTHER_FORMS = otherForms();

  /** The county's address, on a street named after the other place. */
  String of(Place county, Place other) {
    String province = county.province();
    String city = province.equals(county.city()) ? "" : Objects.toString(county.city(), "");
    String district = county.district();
    String street = namesake(other) + "东路18号";
    String full = province + city + district + street;
    return switch (this) {
      case FULL -> full;
      case NO_PROVINCE -> (city.isEmpty() ? province : city) + district + street;
      case NO_CITY -> province + district + street;
      case NO_SUFFIXES -> bare(province) + bare(city) + bare(district) + street;
      case SMALLEST_FIRST -> String.join("，", street, district, city, province);
      case DOUBLED_PREFIX -> province + city + full;
      case PASTED -> "收件人：王" + bare(other.province()) + " 电话：13800000000 地址：" + full;
      case SPACED -> String.join(" ", full.split(""));
      case TRADITIONAL ->
          full.chars()
              .mapToObj(c -> Character.toString(OTHER_FORMS.getOrDefault(c, c)))
              .collect(Collectors.joining());
      case WRONG_CHARACTER ->
          province + (city.isEmpty() ? "" : "囧" + city.substring(1)) + district + street;
      case LATIN ->
          "18 %s East Road, %s, %s, %s, China"
              .formatted(latin(other, 2), latin(county, 6), latin(county, 4), latin(county, 2));
      case LATIN_LARGEST_FIRST ->
          "%s %s %s %s Lu 18"
              .formatted(latin(county, 2), latin(county, 4), latin(county, 6), latin(other, 2));
      case COUNTY_ALONE -> district + street;
    };
  }

  /** What a street would be called after: the county's city, if it is an ordinary one. */
  static String namesake(Place county) {
    String city = Objects.toString(county.city(), "");
    return bare(city.endsWith("市") ? city : county.province());
  }

  static String bare(String name) {
    return name.matches(".*(自治[州县]|[发园范理新林矿特族品集验胜]区)") && name.length() > 3
        ? name
        : name.replaceFirst("^(.{2,}?)((壮族|回族|维吾尔)?自治区|地区|[省市县区])$", "$1");
  }

  /** The name in Latin letters, or in Chinese for a development zone, which has no other. */
  private static String latin(Place place, int digits) {
    String fallback = digits == 6 ? place.district() : "";
    return LATIN_NAMES.getOrDefault(place.divisionCode().substring(0, digits), fallback);
  }

  private static Map<String, String> latinNames() {
    Map<String, String> names = new HashMap<>();
    for (String[] row : Tables.rows(Gazetteer.class, "divisions.tsv")) {
      Stream.of(row[6], row[7])
          .flatMap(cell -> Arrays.stream(Tables.words(cell)))
          .filter(word -> word.matches("[a-z]+"))
          .findFirst()
          .ifPresent(word -> names.put(row[0], word));
    }
    return names;
  }

  private static Map<Integer, Integer> otherForms() {
    return Tables.rows(Folding.class, "characters.tsv").stream()
        .collect(
            Collectors.toMap(
                row -> row[0].codePointAt(0), row -> (int) row[1].charAt(row[1].length() - 1)));
  }
}
