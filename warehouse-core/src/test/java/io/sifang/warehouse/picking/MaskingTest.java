package io.sifang.warehouse.picking;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.model.Recipient;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskingTest {
  @ParameterizedTest
  @CsvSource({"张三,张*", "欧阳娜娜,欧*", "王,*", "𠮷田,𠮷*", "'',''"})
  void aNameLosesAtLeastOneCharacter(String name, String shown) {
    assertThat(Masking.name(name)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "13812345678,*******5678",
    "+86 138 1234 5678,*******5678",
    "88881234,*******34",
    "１３８１２３４５６７８,*******５６７８",
    "95338,*******",
    "'',''"
  })
  void aPhoneLosesAtLeastSixDigits(String phone, String shown) {
    assertThat(Masking.phone(phone)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "杭州市西湖区文三路90号3幢2单元501室,杭州市西湖区文三路*号*幢*单元*室",
    "三亚市吉阳区海韵小区五栋二单元三零一室,三亚市吉阳区海韵小区*栋*单元*室",
    "北京市朝阳区望京花园B座 3-2-１２０１,北京市朝阳区望京花园*座 *-*-*",
    "四川省成都市武侯区科华路A12b,四川省成都市武侯区科华路*"
  })
  void anAddressLosesItsUnitAndRoom(String address, String shown) {
    assertThat(Masking.address(address)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "张三,13812345678,请交给张三本人,请交给张*本人",
    "张三,13812345678,收件人张 三,收件人张*",
    "张 三,13812345678,交给张三,交给**",
    "王小明(公司),13812345678,王小明不在就说找小明,王*不在就说找*",
    "Ann Lee,13812345678,给ANN lee的 banner,给A* L*的 banner",
    "张三,+86 13812345678,打138.1234.5678或（１３８）１２３４－５６７８,打*******5678或（*******５６７８",
    "张三,13812345678,备用 139 0000 1111,备用 *******1111",
    "张三,13812345678,放3栋2单元501室 要42号 2件,放*栋*单元*室 要42号 2件",
    "'','',轻拿轻放,轻拿轻放"
  })
  void aNoteLosesTheRecipientAndKeepsWhatThePackerNeeds(
      String name, String phone, String note, String shown) {
    assertThat(Masking.note(note, new Recipient(name, phone))).isEqualTo(shown);
  }
}
