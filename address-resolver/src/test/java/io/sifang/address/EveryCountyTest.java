package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static io.sifang.address.Answers.candidates;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;

class EveryCountyTest {
  private static final long SEED = 2260;

  /** An answer may hold the order, but it never leaves the right province out. */
  @Property(generation = GenerationMode.EXHAUSTIVE)
  void everyCountyIsFoundInEverySpellingOnAMisleadingStreet(@ForAll Spelling spelling) {
    List<Place> counties = RESOLVER.counties();
    Random random = new Random(SEED + spelling.name().hashCode());
    List<String> inexact = new ArrayList<>();
    List<String> misplaced = new ArrayList<>();
    for (Place county : counties) {
      String address = spelling.of(county, counties.get(random.nextInt(counties.size())));
      List<Place> found = candidates(RESOLVER.resolve(address));
      if (!found.isEmpty()
          && found.stream().noneMatch(place -> place.province().equals(county.province()))) {
        misplaced.add(address);
      }
      if (!isExact(found, county, spelling)) {
        inexact.add(address);
      }
    }
    System.out.printf(
        "%s: %d of %d exact%n", spelling, counties.size() - inexact.size(), counties.size());

    assertThat(misplaced).isEmpty();
    assertThat(inexact).hasSizeLessThanOrEqualTo(counties.size() / 200);
  }

  /** Where the spelling leaves a part out, namesakes of the county are rightly listed with it. */
  private static boolean isExact(List<Place> found, Place county, Spelling spelling) {
    boolean partLeftOut = spelling == Spelling.COUNTY_ALONE || spelling == Spelling.NO_CITY;
    return partLeftOut ? found.contains(county) : found.equals(List.of(county));
  }

  @Property(seed = "2260", tries = 3_000)
  void aCityInAnotherProvinceIsNeverRouted(@ForAll Random random) {
    Place county = RESOLVER.counties().get(random.nextInt(RESOLVER.counties().size()));
    Place province = RESOLVER.provinces().get(random.nextInt(RESOLVER.provinces().size()));
    String address = province.province() + Objects.toString(county.city(), "") + county.district();

    assertThat(candidates(RESOLVER.resolve(address)))
        .as(address)
        .allMatch(
            place -> place.province().equals(province.province()) || address.startsWith("四川省重庆市"));
  }

  @Property(seed = "2260", tries = 3_000)
  void aStreetAloneIsNeverPlacedWhateverItIsNamedAfter(@ForAll Random random) {
    Place county = RESOLVER.counties().get(random.nextInt(RESOLVER.counties().size()));
    String name =
        random.nextBoolean() ? Spelling.namesake(county) : Spelling.bare(county.district());
    // 沙县 and 梅县 are counties in full, so what follows them is an address there.
    Assume.that(!name.equals(county.district()) && !name.endsWith("县"));
    String ending = List.of("路", "东路", "中路", "街", "大道", "北一路", "大厦", "花园").get(random.nextInt(8));
    String address = name + ending + "18号";

    assertThat(candidates(RESOLVER.resolve(address))).as(address).isEmpty();
  }
}
