package io.sifang.warehouse.shipments;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Address;
import io.sifang.model.Recipient;
import org.junit.jupiter.api.Test;

class MaskingTest {
  @Test
  void aReasonLosesTheCustomersNamePhoneAndAddress() {
    String reason = "张三 (138 0000 0000) 说杭州市文三路90号不收, 批次 20261230, +8613912345678";

    assertThat(Masking.of(reason, new Recipient("张三", "13800000000"), Address.of("杭州市文三路90号")))
        .isEqualTo("*** (***) 说***不收, 批次 20261230, +***");
  }
}
