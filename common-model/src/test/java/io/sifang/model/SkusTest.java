package io.sifang.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkusTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"LJ250", "lj250", "LJ250 ", "ＬＪ２５０", "\u3000ｌj250\u00A0", "\tLJ250\u200B"})
  void anotherCaseWidthOrSurroundingSpaceMeansTheKnownSku(String typed) {
    assertThat(Skus.among(typed, List.of("LJ250", "LJ500"))).isEqualTo("LJ250");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LJ 250", "LJ-250", "LJ²50", "LJ25O"})
  void anyOtherDifferenceMakesAnotherSku(String typed) {
    assertThat(Skus.among(typed, List.of("LJ250"))).isEqualTo(typed);
  }

  @Test
  void twinsStayApart() {
    List<String> twins = List.of("LJ250", "lj250");

    assertThat(Skus.among("lj250", twins)).isEqualTo("lj250");
    assertThat(Skus.among("Lj250", twins)).isEqualTo("Lj250");
  }

  @Test
  void punctuationAndOtherAlphabetsFoldToo() {
    assertThat(Skus.fold("龙井（Ｘ＄１）CAFÉ")).isEqualTo("龙井(x$1)café");
  }
}
