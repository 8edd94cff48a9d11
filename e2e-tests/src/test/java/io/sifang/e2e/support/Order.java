package io.sifang.e2e.support;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The body of POST /orders: valid and with a reference of its own, until a test changes it. */
public record Order(JsonNode json) {
  public static final String HANGZHOU = "浙江省杭州市西湖区文三路90号";
  public static final String BEIJING = "北京市海淀区中关村大街27号";
  public static final String SHENZHEN = "广东省深圳市南山区深南大道66号";
  public static final String CHENGDU = "四川省成都市锦江区春熙路25号";

  public static Order to(String address) {
    return new Order(
        Json.of(
            Map.of(
                "reference", "E2E-" + UUID.randomUUID(),
                "recipient", Map.of("name", "张三", "phone", "13800000000"),
                "address", Map.of("text", address),
                "items", List.of(Map.of("sku", "TEA-01", "quantity", 2)))));
  }

  public String reference() {
    return json.path("reference").asText();
  }

  /** A copy with one field set, such as {@code with("/items/0/quantity", 0)}. */
  public Order with(String pointer, Object value) {
    JsonPointer field = JsonPointer.compile(pointer);
    JsonNode copy = json.deepCopy();
    ((ObjectNode) copy.at(field.head())).set(field.last().getMatchingProperty(), Json.of(value));
    return new Order(copy);
  }

  public Order without(String topLevelField) {
    return new Order(json.<ObjectNode>deepCopy().without(topLevelField));
  }

  @Override
  public String toString() {
    return json.toString();
  }
}
