package io.sifang.order.routing.rates.sheets;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.sifang.address.AddressResolver;
import io.sifang.address.Place;
import io.sifang.order.routing.freight.DivisionCodes;
import io.sifang.order.routing.freight.Rate;
import io.sifang.order.routing.zones.DivisionNames;
import io.sifang.order.routing.zones.Tile;
import io.sifang.support.web.console.Language;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The names of the areas that a rate can be for. An area is {@link Rate#MAINLAND}, or 2, 4 or 6
 * digits of a division code. The address resolver would not do: it finds one place in a text, and
 * passes over words that it does not know.
 */
@Singleton
public class AreaNames {
  static final String REST = "其他";

  private static final int MAX_NAME_LENGTH = 20;
  private static final Pattern SUFFIX =
      Pattern.compile(
          "(?<=..)(?:(?:(?:朝鲜|土家|苗|藏|羌|彝|布依|侗|哈尼|壮|傣|白|景颇|傈僳|回|蒙古|哈萨克|柯尔克孜|维吾尔)族?)*"
              + "自治[区州]|特别行政区|地区|[省市盟县区旗])$");
  private static final String SHORT_FORMS =
      """
      京=11 津=12 冀=13 晋=14 蒙=15 内蒙=15 内蒙古=15 辽=21 吉=22 黑=23 沪=31 苏=32 浙=33 皖=34 闽=35 赣=36 鲁=37
      豫=41 鄂=42 湘=43 粤=44 桂=45 琼=46 渝=50 川=51 蜀=51 贵=52 黔=52 云=53 滇=53 藏=54 陕=61 甘=62 陇=62
      青=63 宁=64 新=65 台=71 港=81 澳=82
      """;
  private static final Map<String, List<String>> GROUPS =
      Map.of(
          "江浙", List.of("32", "33"),
          "两湖", List.of("42", "43"),
          "两广", List.of("44", "45"),
          "东三省", List.of("21", "22", "23"),
          "东北三省", List.of("21", "22", "23"));

  private final Map<String, Place> places = new TreeMap<>();
  private final Map<String, Set<String>> areasByName = new HashMap<>();

  public AreaNames(AddressResolver resolver) {
    for (Place province : resolver.provinces()) {
      add(province, province.province());
      for (int city = 1; city < 100; city++) {
        resolver
            .division(String.format(Locale.ROOT, "%s%02d", province.provinceCode(), city))
            .ifPresent(place -> add(place, place.city()));
      }
    }
    resolver.counties().forEach(county -> add(county, county.district()));
    for (String entry : StringUtils.split(SHORT_FORMS)) {
      add(StringUtils.substringBefore(entry, '='), StringUtils.substringAfter(entry, '='));
    }
    Tile.ALL.forEach(
        tile -> add(tile.name(Language.preferred("en")).toLowerCase(Locale.ROOT), tile.code()));
  }

  private void add(Place place, @Nullable String name) {
    String area = DivisionNames.shortCodeOf(place);
    places.put(area, place);
    if (name != null) {
      add(name, area);
      add(shortened(name), area);
      if (name.endsWith("自治州")) {
        add(shortened(name) + "州", area);
      }
    }
  }

  private void add(String name, String area) {
    areasByName.computeIfAbsent(name, unused -> new TreeSet<>()).add(area);
  }

  private static String shortened(String name) {
    return SUFFIX.matcher(name).replaceFirst("");
  }

  /** Reads a list of places. Throws {@link UnreadableValue}. */
  public Areas read(String text) {
    return read(text, List.of());
  }

  /** The same for places that lie in one of these areas, as a column of cities has them. */
  Areas read(String text, List<String> within) {
    return new AreaList(this, within).read(text);
  }

  /** A text that {@link #read} gives back as this area: its name, or if need be its code. */
  public String nameOf(String area) {
    Place place = places.get(area);
    if (place == null) {
      return area.equals(Rate.MAINLAND) ? REST : area;
    } else if (area.length() == 2) {
      return area.equals("15") ? "内蒙古" : shortened(place.province());
    }
    try {
      return read(place.fullName()).named().equals(List.of(area)) ? place.fullName() : area;
    } catch (UnreadableValue ambiguous) {
      return area;
    }
  }

  String fullNameOf(String area) {
    return requireNonNull(places.get(area)).fullName();
  }

  String namesOf(Collection<String> areas) {
    return areas.stream().map(this::nameOf).collect(joining("、"));
  }

  /** The longest name that begins at this position; empty if none does. */
  String nameAt(String text, int start) {
    for (int end = Math.min(text.length(), start + MAX_NAME_LENGTH); end > start; end--) {
      String name = text.substring(start, end);
      if (areasByName.containsKey(name) || GROUPS.containsKey(name)) {
        return name;
      }
    }
    return "";
  }

  /** The areas that a name or a code may mean, any one of them. */
  Set<String> candidatesFor(String word) {
    String code = DivisionCodes.withoutPadding(word);
    return places.containsKey(code) ? Set.of(code) : areasByName.getOrDefault(word, Set.of());
  }

  /** The provinces that a name such as 江浙 means, all of them. */
  static List<String> groupNamed(String name) {
    return GROUPS.getOrDefault(name, List.of());
  }

  /** Whether the inner area lies in the outer one, and is smaller. */
  static boolean isInside(String inner, String outer) {
    return !inner.equals(outer)
        && (outer.equals(Rate.MAINLAND)
            ? DivisionCodes.isMainland(inner)
            : inner.startsWith(outer));
  }

  /** The largest areas that together make up this one. */
  List<String> partsOf(String area) {
    List<String> parts = new ArrayList<>();
    for (String other : places.keySet()) {
      if (isInside(other, area)
          && (parts.isEmpty() || !isInside(other, parts.get(parts.size() - 1)))) {
        parts.add(other);
      }
    }
    return parts;
  }
}
