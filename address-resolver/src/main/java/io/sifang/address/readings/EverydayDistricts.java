package io.sifang.address.readings;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.Level;
import io.sifang.address.mentions.Mention;
import io.sifang.address.text.Text;
import java.util.regex.Pattern;

/**
 * Names that any city may have, or have had, for a part of itself. That a far county bears one too
 * says nothing against a province and a city that agree: 湖南省岳阳市东山区.
 */
final class EverydayDistricts {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:[东西南北中新老][城山湖河江关郊站港市岗岸塘川安兴]|[城山湖河江海站港市桥路铁道岭运][东西南北中前里外关口滨城]"
              + "|滨[江湖海城]|[上下古钢]城|[青红金白宝][山塔]|[长建永太][安平]|新[华建林北]|红[旗星岗桥]|[双天平]桥"
              + "|和平|向阳|工农|解放|光明|前进|前锋|爱民|友好|建华|复兴|振兴|卫东|宏伟|中原|矿山|运河|鼓楼|钟楼|古塔|双塔"
              + "|龙山|龙湖|龙潭|龙城|莲湖|白云|平山|平川|大同|大东|开元|文峰|明山|花山|玉泉|金湾|金城|沙湾|西沙|海港)区");

  private EverydayDistricts() {}

  static boolean isOne(Text text, int start, int end) {
    return NAME.matcher(text.plain(start, end)).matches();
  }

  /** Whether the rival is such a name and no more, just where the winner's district would stand. */
  static boolean isLocalTo(Reading winner, Reading rival, Text text) {
    Division division = winner.division();
    boolean lacksDistrict =
        division.level() == Level.PREFECTURE
            || (division.level() == Level.COUNTY && !division.name().endsWith("区"));
    if (!lacksDistrict || !winner.isConfirmed() || rival.isConfirmed()) {
      return false;
    }
    Mention name = rival.first().mention();
    return isOne(text, name.start(), name.end())
        && (winner.last().mention().precedes(name) || name.precedes(winner.first().mention()));
  }
}
