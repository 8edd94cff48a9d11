package io.sifang.order.imports;

import java.util.Arrays;
import java.util.List;

/**
 * What a column can mean, and the names that it goes by. Of several entries, the first that the
 * file has is used. Within an entry, {@code a|b} means: a where it is filled, and otherwise b.
 */
enum Field {
  REFERENCE("reference", "主订单编号", "订单编号", "订单号"),
  NAME("name|recipient|recipientName|收货人姓名|客户姓名|收件人|收货人|收件人姓名|Shipping Name"),
  PHONE("Shipping Phone|phone|recipientPhone|联系手机|收件人手机号|联系电话|手机号|收件人电话"),
  ADDRESS("修改后的收货地址|address|收货地址|客户地址|收件地址|收件人地址"),
  COUNTRY("Shipping Country", "country"),
  PROVINCE("Shipping Province", "province", "省"),
  CITY("Shipping City", "city", "市"),
  DISTRICT("district", "区"),
  TOWN("街道"),
  STREET("Shipping Address1", "street", "详细地址", "Address1"),
  BUILDING("Shipping Address2", "Address2"),
  POSTAL_CODE("Shipping Zip", "postalCode", "Zip", "邮编"),
  SKU("sku", "Lineitem sku", "商家编码", "货号|商品ID"),
  QUANTITY("quantity", "Lineitem quantity", "购买数量", "订购数量", "商品数量", "数量"),
  STATUS("status", "订单状态"),
  PAYMENT("Financial Status"),
  FULFILMENT("Fulfillment Status"),
  LINE_FULFILMENT("Lineitem fulfillment status"),
  CANCELLED_AT("Cancelled at"),
  REFUND("退款状态", "售后状态");

  private final String entries;

  Field(String... entries) {
    this.entries = String.join(",", entries);
  }

  List<List<String>> entries() {
    return Arrays.stream(entries.split(",")).map(entry -> List.of(entry.split("\\|"))).toList();
  }

  List<String> names() {
    return List.of(entries.split("[,|]"));
  }

  static List<String> allNames() {
    return Arrays.stream(values()).flatMap(field -> field.names().stream()).toList();
  }
}
