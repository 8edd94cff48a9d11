package io.sifang.support.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTextTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sku,onHand\n0012,5",
        "\uFEFF\"SKU\";\"On Hand\"\r\n\"0012\";\"5\"\r\n",
        "on_hand\tsku\n5\t'0012\n\t\n",
        "Stock, by SKU, in May\n\nsku,onHand\n,\n=\"0012\",\t5\nsku,onHand\n",
        "sep=;\rsku ;onHand \r\"=\"\"0012\"\"\";5\u00A0\r"
      })
  void readsEveryWayOfSavingAsTheCleanFile(String text) throws IOException {
    assertThat(read(text)).containsExactly("0012=5");
  }

  @Test
  void refusesAQuoteThatWouldSwallowTheRowsBelowIt() {
    assertThatThrownBy(() -> read("sku,onHand\nA,1\nB,\"2\nC,3\n")).hasMessageContaining("row 3");
    assertThatThrownBy(() -> read("sku,onHand\nB,\"2\n" + "C,3\n".repeat(50_000)))
        .hasMessageContaining("100,000 characters in row 2");
  }

  @Test
  void refusesTwoColumnsOfOneName() {
    assertThatThrownBy(() -> read("sku,SKU,onHand\nA,B,1")).hasMessageContaining("two columns");
  }

  private List<String> read(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("stock"), text);
    try (Table table = DelimitedText.open(file, List.of("sku", "onHand"))) {
      int sku = table.header().indexOf("sku");
      int onHand = table.header().indexOf("onHand");
      return table.rows().map(row -> row.cell(sku) + "=" + row.cell(onHand)).toList();
    }
  }
}
