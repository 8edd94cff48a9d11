package io.sifang.address.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blanks the labels of a pasted form, and the recipient behind one. Left in, the 市 of "省：吉林 市：长春"
 * would make a city of the province, and "收件人：金华" would name a place.
 */
final class Labels {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?:[收寄][件货]人|联系人|姓名|客户) *: *\\p{IsHan}{2,3}(?![\\p{IsHan}])(?<![省市])"
              + "|\\b(?:name|recipient|attn|contact) *: *[a-z]+(?: [a-z]+)?"
              + "|(?<!\\p{L})(?:省份?|城?市|[地市]?区|区?县|province|state|city|district|county) *:");

  private Labels() {}

  static void blank(char[] plain) {
    Matcher label = LABEL.matcher(String.valueOf(plain));
    while (label.find()) {
      Arrays.fill(plain, label.start(), label.end(), ',');
    }
  }
}
