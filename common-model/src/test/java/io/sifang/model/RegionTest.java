package io.sifang.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionTest {
  @Test
  void aFurtherRegionNeedsNoCode() {
    assertThat(new Region("central2")).hasToString("central2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "East", "east.north", "*", "#", "2east", "东", "east\n"})
  void aNameThatCannotBeOneWordOfATopicKeyIsRefused(String name) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Region(name));
  }
}
