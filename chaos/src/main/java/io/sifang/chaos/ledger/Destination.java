package io.sifang.chaos.ledger;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An address, and where its goods should leave from. This is worked out from a map and not by the
 * router, so that the router can be found wrong.
 *
 * @param warehouses the zone's own first, then the others by distance; none if the order is held
 */
public record Destination(String street, List<String> warehouses, @Nullable String hold) {
  public static final List<Destination> ROUTABLE =
      List.of(
          served("浙江省杭州市西湖区文三路", "east", "south", "north", "west"),
          served("江苏省南京市鼓楼区北京西路", "east", "north", "south", "west"),
          served("福建省厦门市思明区中山路", "east", "south", "west", "north"),
          served("北京市海淀区中关村大街", "north", "east", "west", "south"),
          served("黑龙江省哈尔滨市道里区中央大街", "north", "east", "west", "south"),
          served("广东省深圳市南山区深南大道", "south", "east", "west", "north"),
          served("广西壮族自治区南宁市青秀区民族大道", "south", "west", "east", "north"),
          served("四川省成都市锦江区春熙路", "west", "south", "north", "east"),
          served("西藏自治区拉萨市城关区北京中路", "west", "south", "north", "east"));

  public static final List<Destination> HELD =
      List.of(
          new Destination("幸福路", List.of(), "UNKNOWN_ADDRESS"),
          new Destination("鼓楼区中山路", List.of(), "AMBIGUOUS_ADDRESS"),
          new Destination("香港特别行政区油尖旺区弥敦道", List.of(), "OUTSIDE_COVERAGE"));

  private static Destination served(String street, String... warehouses) {
    return new Destination(street, List.of(warehouses), null);
  }

  /** The house number makes each order's address its own. */
  public String house(int number) {
    return street + number + "号";
  }
}
