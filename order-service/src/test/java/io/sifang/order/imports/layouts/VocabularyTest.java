package io.sifang.order.imports.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VocabularyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          METHOD       | 支付方式     | 1-货到付款           | CASH_ON_DELIVERY
          METHOD       | 配送方式     | 顺丰货到付款          | CASH_ON_DELIVERY
          METHOD       | 支付方式     | 4-在线支付           | OPEN
          METHOD       | 支付方式     | 非货到付款           | OPEN
          STATUS       | 是否货到付款  | 是                  | CASH_ON_DELIVERY
          METHOD       | 配送方式     | 门店自提             | UNKNOWN
          METHOD       | 配送方式     | 到店自提             | NO_SHIPPING
          METHOD       | 配送方式     | 快递至自提柜          | OPEN
          REFUND       | 退款状态     | 部分退款，退款成功     | PARTLY_REFUNDED
          REFUND       | 退款状态     | 退款成功（运费）       | PARTLY_REFUNDED
          ORDER_STATUS | 订单状态     | 已取消(部分)         | PARTLY_REFUNDED
          REFUND       | 退款状态     | 同意退款，退款成功     | CLOSED
          CANCELLED_AT | 取消时间     | 1900-01-01 00:00:00 | OPEN
          CANCELLED_AT | 取消时间     | 0001/1/1 0:00:00    | OPEN
          CANCELLED_AT | 取消时间     | 1899-12-30          | OPEN
          CANCELLED_AT | 取消时间     | 1970-01-01 08:00:00 | OPEN
          CANCELLED_AT | 取消时间     | 2026-01-01 08:00:00 | CLOSED
          """)
  void saysWhatACellMeans(Field field, String column, String cell, Meaning meaning) {
    assertThat(new Vocabulary(ShopMapping.EMPTY).meaningOf(field, column, cell)).isEqualTo(meaning);
  }
}
