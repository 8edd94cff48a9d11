package io.sifang.address;

import static io.sifang.address.Answers.RESOLVER;
import static io.sifang.address.Answers.candidates;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples are model-labelled. */
class RelocationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          鼓楼区中山路12号 | 410204 | 河南省开封市鼓楼区中山路12号
          广东南京中山路5号 | 320100 | 江苏省南京市中山路5号
          广东南京中山路5号 | 440000 | 广东省中山路5号
          廣東省 南京市 鼓樓區 廣州路5號 | 320106 | 江苏省南京市鼓楼区 廣州路5號
          张三 13800001234 鼓楼区中山路12号 | 320106 | 张三 13800001234 江苏省南京市鼓楼区中山路12号
          鼓楼区中山路12号，张三，13800001234 | 350102 | 福建省福州市鼓楼区中山路12号，张三，13800001234
          收件人：张三 地址：鼓楼区鼓楼街1号 | 320302 | 收件人：张三 地址：江苏省徐州市鼓楼区鼓楼街1号
          朝阳区朝阳路8号 | 110105 | 北京市朝阳区朝阳路8号
          江苏省北京市市辖区朝阳区建国路88号 | 110105 | 北京市朝阳区建国路88号
          广东省南昌市南山区粤海街道39号 | 440305 | 广东省深圳市南山区粤海街道39号
          浙江省杭州市西湖区 广东省深圳市南山区科苑路15号 | 440305 | 广东省深圳市南山区科苑路15号
          【广东省】【南京市】中山路5号 | 320100 | 【江苏省南京市】中山路5号
          中山路12号 鼓楼区 | 320106 | 中山路12号 江苏省南京市鼓楼区
          广东南京鼓楼医院 | 320106 | 江苏省南京市鼓楼区鼓楼医院
          长安镇振安路200号 | 441900 | 广东省东莞市长安镇振安路200号
          上海庙镇马兰花社区12号 | 150623 | 内蒙古自治区鄂尔多斯市鄂托克前旗上海庙镇马兰花社区12号
          上海庙镇马兰花社区12号 | 310151 | 上海市崇明区庙镇马兰花社区12号
          广东省郑州市郑东新区商务外环路1号 | 410100 | 河南省郑州市郑东新区商务外环路1号
          5 Jiefang Road, Fuzhou | 350100 | 5 Jiefang Road, 福建省福州市
          西湖区文三路90号西湖区政府 | 330106 | 浙江省杭州市西湖区文三路90号西湖区政府
          黑龙江省哈尔滨市哈尔滨工业大学深圳校区 | 440300 | 广东省深圳市哈尔滨工业大学深圳校区
          人民路1号 | 330106 | 浙江省杭州市西湖区人民路1号
          """)
  void thePlaceReplacesTheWordsThatNamedOne(String typed, String code, String relocated) {
    assertThat(RESOLVER.relocate(text(typed), place(code))).isEqualTo(relocated);
    assertThat(Answers.inAWord(RESOLVER.resolve(relocated))).isEqualTo(code);
  }

  @Test
  void fieldsBecomeOneText() {
    AddressInput fields = new AddressInput("3号楼", "CN", "CN-GD", "杭州", "西湖区", "文三路90号", "510000");

    assertThat(RESOLVER.relocate(fields, place("330106"))).isEqualTo("浙江省杭州市西湖区文三路90号 3号楼");
  }

  @Test
  void everyCandidateOfEveryCountyIsReachedByChoosingIt() {
    for (Place county : RESOLVER.counties()) {
      String typed = county.district() + "人民路18号";
      if (RESOLVER.resolve(typed) instanceof Resolution.Ambiguous ambiguous) {
        for (Place candidate : ambiguous.candidates()) {
          String relocated = RESOLVER.relocate(text(typed), candidate);
          assertThat(relocated).startsWith(candidate.fullName()).endsWith("人民路18号");
          assertThat(candidates(RESOLVER.resolve(relocated))).as(relocated).containsOnly(candidate);
        }
      }
    }
  }

  @Test
  void aPostalCodeFitsItsProvince() {
    assertThat(RESOLVER.fitsPostalCode(place("330106"), "310012")).isTrue();
    assertThat(RESOLVER.fitsPostalCode(place("330106"), "510000")).isFalse();
  }

  private static AddressInput text(String typed) {
    return new AddressInput(typed, null, null, null, null, null, null);
  }

  private static Place place(String code) {
    return RESOLVER.division(code).orElseThrow();
  }
}
