package io.sifang.address.mentions;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.NameForm;
import io.sifang.address.text.Cue;
import io.sifang.address.text.Cues;
import io.sifang.address.text.Text;
import io.sifang.address.text.Word;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the city before one of its parks or markets (绵阳科创园区) from a park named after a city. */
final class Parks {
  private static final Pattern PARK =
      Pattern.compile(
          "(?<name>\\p{IsHan}{0,8}?)"
              + "(?:(?<market>市场|(?:商贸|汽车|汽配|建材|五金|家具|服装|轻纺|皮革|商品|批发)城)"
              + "|(?<estate>工业|产业|科技|创业|科创|创意|创新|电商|医药|化工|信息|环保|孵化|加工)(?:园区?|区|城|基地)"
              + "|物流(?:园区?|区|城|基地)|园区|(?<local>(?:大学|科教|科学)城|软件园)"
              + "|(?:示范|试验|实验|集聚|集中|商务|加工|合作|度假|风景|港)区)");

  private static final Pattern GOODS = Pattern.compile("小?商品|服装|服饰|建材|五金|家具|电子|纺织|食品");

  /** Words that tell what kind of park or market it is, and are no name of its own. */
  private static final Pattern KIND = Pattern.compile(GOODS + "|国际|批发|综合|工业|产业|科技|高新|生态|现代");

  /** Cities that build parks elsewhere, and lucky names that any park may bear. */
  private static final Pattern LENDS_ITS_NAME =
      Pattern.compile(
          "北京|上海|天津|重庆|深圳|广州|东莞|佛山|珠海|苏州|无锡|南京|杭州|宁波|温州|绍兴|台州|泉州|厦门|青岛|黄山|玉林"
              + "|金华|金昌|长春|长治|大同|大庆|安康|安顺|安庆|吉安|泰安|永州|东营|新乡|南平|三明|丽水|昌吉|宁德");

  /** Markets all over China are named after these, or after what they make. */
  private static final Pattern TRADEMARK = Pattern.compile("温州|义乌|海宁|永康|景德镇|普洱|和田|大理|寿光|宜兴");

  private static final int LOOK_AHEAD = 12;

  private Parks() {}

  /** Whether the name is a city's, and a park, zone or market of that city follows. */
  static boolean follow(Match name, List<Match> matches, Text text) {
    Division division = name.senses().get(0).division();
    if (!division.isCity() && !division.isCountyLevelCity()) {
      return false;
    }
    Matcher park = PARK.matcher(MentionPosition.restOfPhrase(text, name.end(), LOOK_AHEAD));
    if (!park.lookingAt()
        || hasNamesakeAt(text, name.end())
        || isVillage(text, name.end() + park.end())) {
      return false;
    }
    String city = text.plain(name.start(), name.end());
    boolean lends = LENDS_ITS_NAME.matcher(city).matches();
    int ownName = KIND.matcher(park.group("name")).replaceAll("").length();
    if (isJoint(name, lends, matches, text)
        || (park.group("market") != null && mayBeAnywhere(park, city, ownName))) {
      return false;
    }
    // One character more makes another name of it: 黄山头工业园.
    if (ownName > 0) {
      return ownName > 1;
    }
    // Any village or firm names an estate as it likes (德州工业园), while a 园区 is a city's own.
    if (park.group("estate") != null && !park.group().endsWith("园区")) {
      return false;
    }
    // No city builds a university town or a software park elsewhere.
    return division.isCity() && (park.group("local") != null || !lends);
  }

  /** Whether a park follows a name that the one before it confirms: 山东德州工业园. */
  static boolean followConfirmed(Match name, List<Mention> earlier, Text text) {
    Division division = name.senses().get(0).division();
    return earlier.stream()
            .anyMatch(above -> above.next() == name.start() && above.isInLineWith(division))
        && PARK.matcher(MentionPosition.restOfPhrase(text, name.end(), LOOK_AHEAD)).lookingAt()
        && !hasNamesakeAt(text, name.end());
  }

  /** A market may be named after its street (平凉市场), or after the home of its goods (烟台苹果批发市场). */
  private static boolean mayBeAnywhere(Matcher market, String city, int ownName) {
    String name = market.group("name");
    boolean unclear = ownName == 0 ? name.isEmpty() : !GOODS.matcher(name).find();
    return TRADEMARK.matcher(city).matches() || (unclear && market.group("market").equals("市场"));
  }

  /**
   * A park that two places build together may lie in the second: 深圳喀什产业园, 上海大丰工业园. It does not
   * where only the second is known for building elsewhere: 宿迁苏州工业园.
   */
  private static boolean isJoint(Match first, boolean lends, List<Match> matches, Text text) {
    Division province = first.senses().get(0).division().province();
    for (Match second : matches) {
      if (second.start() == first.end()
          && second.senses().stream().noneMatch(sense -> province.covers(sense.division()))) {
        boolean distinctive = second.senses().get(0).form() == NameForm.SHORT;
        String partner = text.plain(second.start(), second.end());
        return lends || (distinctive && !LENDS_ITS_NAME.matcher(partner).matches());
      }
    }
    return false;
  }

  /** 德州工业园社区 is a neighbourhood in Guangdong. */
  private static boolean isVillage(Text text, int endOfPark) {
    return text.at(endOfPark) == '村' || text.plain(endOfPark, endOfPark + 2).equals("社区");
  }

  /** 南京东路市场, 青岛啤酒工业园 and 上海花园市场 are named after something that is named after the city. */
  private static boolean hasNamesakeAt(Text text, int start) {
    Word word = Cues.at(text, start);
    return word.is(Cue.TRADE)
        || word.is(Cue.STREET)
        || (word.is(Cue.QUALIFIER) && Cues.at(text, start + word.length()).is(Cue.STREET))
        || (word.is(Cue.BUILDING)
            && !PARK.matcher(text.plain(start, start + word.length())).matches());
  }
}
