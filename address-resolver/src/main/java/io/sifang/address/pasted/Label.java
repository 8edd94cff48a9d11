package io.sifang.address.pasted;

import java.util.List;
import java.util.regex.Pattern;

/** The labels of a pasted form. Those that are also ordinary words count only with a colon. */
enum Label {
  SENDER("[寄发][件货][人方]", "sender|from"),
  NAME("收[件货]人(?!不在)(?:姓名|信息)?|(?<![寄发][件货]人)姓名", "收[件货]方?|名字|name|recipient|attn"),
  /** The recipient, unless the line has a {@link #NAME} too. */
  CONTACT("联系人(?!不在|事)", "客户|买家|contact"),
  PHONE(
      "(?:收[件货]人?|联系)?(?:电话|手机)(?:号码?)?(?=[\\]】]| ?:| ?[+(]?\\d{3})|联系方式",
      "座机|虚拟号码?|号码|tel|phone|mobile"),
  ADDRESS(
      "(?:收[件货]人?|详细|联系|邮寄)地址|所在地区|(?<![\\p{IsHan}])地址|地址(?= ?:)",
      "住址|地区|省份?|城?市|区?县|区|address|addr?"),
  POSTAL_CODE("邮编|邮政编码", "zip|postcode|postal code"),
  NOTE("备注|留言", "note");

  private final Pattern pattern;

  Label(String anywhere, String beforeColon) {
    pattern =
        Pattern.compile("(?:%s)[\\]】]? ?:?|(?<!\\p{L})(?:%s) ?:".formatted(anywhere, beforeColon));
  }

  List<Span> in(Line line) {
    return pattern.matcher(line.plain()).results().map(Span::of).toList();
  }
}
