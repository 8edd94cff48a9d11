package io.sifang.support.tables;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @ParameterizedTest
  @CsvSource({"库存, A", "在库数量, A", "onHand, 茶", "onHand, 龙井", "onHand, 喆"})
  void readsAFileWithNextToNoChineseInEachEncoding(String column, String sku) throws IOException {
    String text = column + ",sku\n5," + sku;
    for (byte[] file :
        List.of(
            text.getBytes("GBK"),
            text.getBytes(UTF_8),
            ("\uFEFF" + text).getBytes(UTF_16LE),
            ("\uFEFF" + text).getBytes(UTF_16BE))) {
      assertThat(Reading.of(folder, file)).containsExactly(sku + "=5");
    }
  }

  @Test
  void readsChineseThatComesOnlyFarDown() throws IOException {
    String text = "sku,onHand\n" + "A,1\n".repeat(20_000) + "龙井,2";
    assertThat(read(text)).endsWith("龙井=2");
    assertThat(Reading.of(folder, text.getBytes("GBK"))).endsWith("龙井=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3月12日", "2026/3/12", "12-Mar", "Mar-26", "3/12/2026"})
  void knowsADateAsASpreadsheetSavesIt(String cell) throws IOException {
    assertThat(read("sku,onHand\n" + cell + ",1\n3-12,2")).containsExactly("a date=1", "3-12=2");
  }

  @Test
  void refusesAQuoteThatWouldSwallowTheRowsBelowIt() {
    assertThatThrownBy(() -> read("sku,onHand\nA,1\nB,\"2\nC,3\n"))
        .hasMessageContaining("File stock, row 3: A quote is not closed");
    assertThatThrownBy(() -> read("sku,onHand\nB,\"2\n" + "C,3\n".repeat(50_000)))
        .hasMessageContaining("row 2: The row has more than 100,000 characters");
  }

  @Test
  void refusesARowThatWouldFillTheHeap() {
    assertThatThrownBy(() -> read("sku,onHand\n" + "a,".repeat(2_000)))
        .hasMessageContaining("too many columns");
  }

  @Test
  void refusesTwoColumnsOfOneName() {
    assertThatThrownBy(() -> read("sku,SKU,onHand\nA,B,1")).hasMessageContaining("two columns");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<html><body><table>", "\uFEFF<?xml version=\"1.0\"?><Workbook>", " <table>"})
  void namesAWebPageOrXmlForWhatItIs(String text) {
    assertThatThrownBy(() -> read(text)).hasMessageContaining("(HTML) or XML");
  }

  private List<String> read(String text) throws IOException {
    return Reading.of(folder, text.getBytes(UTF_8));
  }
}
