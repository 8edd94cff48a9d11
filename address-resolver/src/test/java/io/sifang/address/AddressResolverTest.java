package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static io.sifang.address.Answers.candidates;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressResolverTest {

  @Test
  void aPlaceHasTodaysNamesAndTheWordsAsTheyWereTyped() {
    assertThat(RESOLVER.resolve("張三 湖北 襄樊市樊城區長虹路5號"))
        .isEqualTo(
            new Resolution.Placed(
                RESOLVER.division("420606").orElseThrow(), List.of("湖北", "襄樊市", "樊城區")));
    assertThat(RESOLVER.division("420606").orElseThrow())
        .extracting(Place::provinceCode, Place::province, Place::city, Place::district)
        .containsExactly("42", "湖北省", "襄阳市", "樊城区");
  }

  @Test
  void aNameThatFitsSeveralPlacesGivesThemAll() {
    assertThat(candidates(RESOLVER.resolve("鼓楼区中山路1号")))
        .extracting(Place::city)
        .containsExactly("南京市", "徐州市", "福州市", "开封市");
    assertThat(candidates(RESOLVER.resolve("朝阳区建国路88号")))
        .extracting(Place::city)
        .containsExactly("北京市", "长春市");
  }

  @ParameterizedTest
  @CsvSource({
    "杭州市西湖区文三路90号, 330106",
    "江苏省鼓楼区中山路1号, 320000",
    "杭州市义乌市稠州北路699号, 330000",
    "杭州市西湖区滨江区江南大道1号, 330106",
    "杭州市拱墅区萧山区市心路1号, 330100",
    "北京市海淀区丰台区科学城1号, 110000",
    "朝阳区建国路88号,",
    "广东省杭州市西湖区,",
    "人民路100号,"
  })
  void theSharedPlaceIsTheSmallestThatHoldsEveryCandidate(String address, String code) {
    assertThat(RESOLVER.resolve(address).sharedPlace().map(Place::divisionCode).orElse(null))
        .isEqualTo(code);
  }

  @Test
  void aContradictionGivesBothReadings() {
    Resolution.Contradictory both = (Resolution.Contradictory) RESOLVER.resolve("广东省杭州市西湖区");

    assertThat(both.readings()).extracting(Place::divisionCode).containsExactly("330106", "440000");
    assertThat(both.words()).containsExactly("广东省", "杭州市", "西湖区");
  }

  @Test
  void aPostalCodeIsAmongTheWordsOnlyIfItSettledATie() {
    assertThat(RESOLVER.resolve("鼓楼区五四路1号 350001").words()).containsExactly("鼓楼区", "350001");
    assertThat(RESOLVER.resolve("福州市五四路1号 350001").words()).containsExactly("福州市");
  }

  @Test
  void aDivisionIsFoundByItsCodeOfToday() {
    assertThat(RESOLVER.division("33")).isPresent().isEqualTo(RESOLVER.division("330000"));
    assertThat(RESOLVER.division("3301").orElseThrow().divisionCode()).isEqualTo("330100");
    assertThat(List.of("310108", "99", "330", "US", ""))
        .allMatch(code -> RESOLVER.division(code).isEmpty());
  }

  @Test
  void aMunicipalityIsItsOwnCityAndACountyUnderItsProvinceHasNone() {
    assertThat(RESOLVER.division("110108").orElseThrow().city()).isEqualTo("北京市");
    assertThat(RESOLVER.division("429004").orElseThrow().city()).isNull();
  }

  @Test
  void theListsAreCompleteAndCannotBeChanged() {
    assertThat(RESOLVER.provinces()).hasSize(34);
    assertThat(RESOLVER.counties()).hasSizeGreaterThan(2_840);
    assertThatThrownBy(() -> RESOLVER.counties().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void aListOfHundredsOfPlacesIsNoAddress() {
    assertThat(RESOLVER.resolve("杭州市".repeat(100))).isInstanceOf(Resolution.Placed.class);
    assertThat(RESOLVER.resolve("杭州市".repeat(101))).isInstanceOf(Resolution.Unknown.class);
  }
}
