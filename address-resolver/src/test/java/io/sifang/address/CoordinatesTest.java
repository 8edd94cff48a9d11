package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class CoordinatesTest {

  @Test
  void aQuarterOfTheEquatorIsTenThousandKilometres() {
    assertThat(new Coordinates(0, 0).kilometresTo(new Coordinates(0, 90)))
        .isCloseTo(10_007.6, within(0.1));
  }

  @Test
  void beijingIsAboutElevenHundredKilometresFromShanghai() {
    assertThat(at("11").kilometresTo(at("31"))).isCloseTo(1_070, within(20.0));
  }

  @Test
  void everyCountyLiesWithinReachOfItsCapital() {
    List<String> vast = List.of("15", "23", "54", "62", "63", "65");
    for (Place county : RESOLVER.counties()) {
      assertThat(county.coordinates().kilometresTo(at(county.provinceCode())))
          .as("%s", county)
          .isLessThan(vast.contains(county.provinceCode()) ? 1_300 : 560);
    }
  }

  private static Coordinates at(String code) {
    return RESOLVER.division(code).orElseThrow().coordinates();
  }
}
