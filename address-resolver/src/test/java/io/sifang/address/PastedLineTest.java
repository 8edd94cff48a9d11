package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PastedLineTest {
  private static final List<String> NAMES =
      List.of("张三", "李园园", "王海路", "欧阳娜娜", "买买提·艾力", "John Smith", "刘女士");
  private static final List<String> PHONES =
      List.of("13800001234", "18400001234-5678", "18400001234转5678", "0571-88886666");
  private static final List<String> SEPARATORS = List.of(" ", "，", "、", ", ", "\n", "\t");

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "pasted-lines.tsv", delimiter = '\t', quoteCharacter = '\0')
  void aLineIsSortedIntoItsParts(
      String line, String name, String phone, String address, String postalCode) {
    assertThat(partsOf(line.translateEscapes()))
        .containsExactly(name, phone, Objects.toString(address, ""), postalCode);
  }

  @Property(seed = "2260", tries = 3_000)
  void thePartsAreFoundInAnyOrderInAnyCounty(@ForAll Random random) {
    String name = oneOf(NAMES, random);
    String phone = oneOf(PHONES, random);
    String address = oneOf(RESOLVER.counties(), random).fullName() + "人民路18号";
    List<String> parts = Arrays.asList(name, phone, address);
    Collections.shuffle(parts, random);
    String line = String.join(oneOf(SEPARATORS, random), parts);

    assertThat(partsOf(line)).as(line).containsExactly(name, phone, address, null);
  }

  @Test
  void aWholeDocumentIsNotSearchedForOneCustomer() {
    String document = "张三 13800001234 杭州市 ".repeat(100).strip();

    assertThat(partsOf(document)).containsExactly(null, null, document, null);
  }

  private static List<String> partsOf(String line) {
    PastedLine parts = RESOLVER.split(line);
    return Arrays.asList(parts.name(), parts.phone(), parts.address(), parts.postalCode());
  }

  private static <T> T oneOf(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
