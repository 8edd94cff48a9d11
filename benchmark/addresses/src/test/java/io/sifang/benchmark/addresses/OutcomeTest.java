package io.sifang.benchmark.addresses;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.address.AddressResolver;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeTest {
  private static final AddressResolver RESOLVER = AddressResolver.load();
  private static final Zones ZONES =
      new Zones(
          Map.of(
              "11", "north", "22", "north", "41", "north", "32", "east", "33", "east", "35",
              "east"));

  @ParameterizedTest
  @CsvSource({
    "杭州市, 33, RIGHT",
    "杭州市, east, RIGHT",
    "杭州市, 32, WRONG_PROVINCE",
    "杭州市, 11, WRONG_WAREHOUSE",
    "杭州市, hold, WRONG_WAREHOUSE",
    "杭州市, 81, WRONG_WAREHOUSE",
    "杭州市, 33 or hold, RIGHT",
    "鼓楼区, 32 or hold, RIGHT",
    "杭州市, 11 or hold, WRONG_WAREHOUSE",
    "朝阳区, 11, RIGHT",
    "朝阳区, north, RIGHT",
    "鼓楼区, 32, HELD",
    "鼓楼区, hold, RIGHT",
    "江苏省杭州市, 33, HELD",
    "香港特别行政区, 81, RIGHT",
    "人民路1号, 81, HELD"
  })
  void anAnswerIsScoredAsTheOrderServiceWouldRouteIt(
      String address, String label, Outcome outcome) {
    assertThat(Outcome.of(RESOLVER.resolve(address), label, ZONES)).isEqualTo(outcome);
  }
}
