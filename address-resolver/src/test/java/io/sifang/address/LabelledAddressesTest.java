package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static io.sifang.address.Answers.inAWord;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LabelledAddressesTest {

  @ParameterizedTest(name = "{0}: {2}")
  @CsvFileSource(resources = "addresses.tsv", delimiter = '\t', quoteCharacter = '\0')
  void aTypedAddressGetsItsAnswer(String kind, String answer, String address) {
    Resolution resolution = RESOLVER.resolve(address.translateEscapes());

    assertThat(inAWord(resolution)).as("%s: %s", kind, resolution).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "fields.tsv", delimiter = '\t')
  void anAddressInFieldsGetsItsAnswer(
      String answer,
      String country,
      String province,
      String city,
      String district,
      String street,
      String postalCode,
      String text) {
    Resolution resolution =
        RESOLVER.resolve(
            new AddressInput(text, country, province, city, district, street, postalCode));

    assertThat(inAWord(resolution)).as("%s", resolution).isEqualTo(answer);
  }
}
