package io.sifang.order.imports;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
  @ParameterizedTest
  @CsvSource({
    "完成, SHIPPED",
    "已完成, SHIPPED",
    "交易完成, SHIPPED",
    "支付完成, OPEN",
    "备货完成, OPEN",
    "未完成, UNKNOWN"
  })
  void onlyTheWholeOrderBeingCompleteMeansThatItHasShipped(String cell, Progress progress) {
    assertThat(Progress.of(Field.FULFILMENT, cell)).isEqualTo(progress);
  }
}
