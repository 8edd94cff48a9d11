package io.sifang.benchmark.baseline.orders;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sifang's default zones, looked up by the first two characters of an address. */
final class Provinces {
  private static final Map<String, String> REGIONS = new HashMap<>();

  static {
    serve("east", "上海 江苏 浙江 安徽 福建 江西 山东 湖北");
    serve("north", "北京 天津 河北 山西 内蒙 辽宁 吉林 黑龙 河南");
    serve("south", "广东 广西 海南 湖南");
    serve("west", "重庆 四川 贵州 云南 西藏 陕西 甘肃 青海 宁夏 新疆");
  }

  private Provinces() {}

  static String regionOf(String address) {
    return REGIONS.getOrDefault(address.substring(0, 2), "east");
  }

  private static void serve(String region, String provinces) {
    List.of(provinces.split(" ", -1)).forEach(province -> REGIONS.put(province, region));
  }
}
