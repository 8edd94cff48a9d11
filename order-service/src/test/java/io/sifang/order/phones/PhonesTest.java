package io.sifang.order.phones;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhonesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          13800000000                      | 13800000000
          +86 138-0000-0000                | 13800000000
          (+86)138 0000 0000               | 13800000000
          86-13800000000                   | 13800000000
          0086 13800000000                 | 13800000000
          8613800000000                    | 13800000000
          013800000000                     | 13800000000
          １３８００００００００           | 13800000000
          手机：13800000000 张**           | 13800000000
          18400001234-5678                 | 18400001234x5678
          18400001234 转 5678              | 18400001234x5678
          18400001234，5678                | 18400001234x5678
          18400001234#5678                 | 18400001234x5678
          18400001234（分机号：5678）      | 18400001234x5678
          18400001234[5678]                | 18400001234x5678
          184 0000 1234 ext. 5678          | 18400001234x5678
          184000012345678                  | 18400001234x5678
          0571-88886666                    | 57188886666
          (010) 6666 8888                  | 1066668888
          021-12345678                     | 2112345678
          57188886666                      | 57188886666
          0571-8888-6666-123               | 57188886666x123
          0393-8888666转1                  | 3938888666x1
          88886666-123                     | 88886666x123
          400-800-8888                     | 4008008888
          95013123456789                   | 95013123456789
          13700001111/010-66668888         | 13700001111 1066668888
          13700001111,010-66668888         | 13700001111 1066668888
          0571-88886666 138 0000 0000      | 57188886666 13800000000
          138****0002 13900000000          | 13900000000
          +81 90-1234-5678                 | 9012345678
          819012345678                     | 9012345678
          +1 (212) 555-0123 x12            | 2125550123x12
          +852 9123 4567                   | 91234567
          0044 20 7946 0958                | 2079460958
          """)
  void readsEachNumberAndItsExtension(String typed, String numbers) {
    assertThat(Phones.canBeDialled(typed, "CN")).isTrue();
    assertThat(
            Phones.in(typed).stream()
                .map(phone -> (phone.number() + "x" + phone.extension()).replaceFirst("x$", ""))
                .collect(joining(" ")))
        .isEqualTo(numbers);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abc",
        "无",
        "-",
        "0",
        "110",
        "FLOWERS",
        "138xxxx0002",
        "138****0002",
        "138 **** 0002",
        "1380000＊＊＊＊",
        "*******0002",
        "0571-8888****",
        "18400001234-****",
        "18400001234转****",
        "1380000000",
        "138 2345 678",
        "138000000001",
        "12345678901",
        "00000000000",
        "11111111111",
        "+86",
        "+1 212 555",
        "1.38E+10"
      })
  void cannotBeDialled(String typed) {
    assertThat(Phones.canBeDialled(typed, "CN")).isFalse();
  }

  @Test
  void aNumberWithoutItsCountryCodeIsReadAsInTheParcelsCountry() {
    assertThat(Phones.canBeDialled("06 12 34 56 78", "CN")).isFalse();
    assertThat(Phones.canBeDialled("06 12 34 56 78", "FR")).isTrue();
    assertThat(Phones.canBeDialled("13800000000", "FR")).isTrue();
  }

  /** A space before it keeps a number off the short cut. */
  @Test
  void theShortCutForUsualNumbersReadsThemAsTheRulesDo() {
    for (int prefix = 130; prefix < 200; prefix++) {
      for (String rest :
          List.of("00001234", "51230000", "00001234-5678", "51230000转0012", "11001234,5678")) {
        assertThat(Phones.in(" " + prefix + rest))
            .as(prefix + rest)
            .isEqualTo(Phones.in(prefix + rest));
      }
    }
  }

  @Test
  void anyTextIsTheSamePhoneAsItself() {
    Random random = new Random(1);
    String alphabet = "0011223456788899+-*x#,( )/转.";
    for (int i = 0; i < 3_000; i++) {
      String typed =
          random
              .ints(random.nextInt(i % 100 == 0 ? 129 : 25), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(joining());
      assertThat(Phones.overlap(typed, typed)).as(typed).isTrue();
    }
  }
}
