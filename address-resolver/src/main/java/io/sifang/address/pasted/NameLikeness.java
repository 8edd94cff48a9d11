package io.sifang.address.pasted;

import io.sifang.address.text.Cue;
import io.sifang.address.text.Cues;
import io.sifang.address.text.Field;
import io.sifang.address.text.Text;
import io.sifang.address.text.TextBuilder;
import io.sifang.address.text.Word;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How much a word looks like a person's name, from the least to the most. */
enum NameLikeness {
  NONE,
  /** A few characters with no surname: a nickname, or a Tibetan or Mongolian name. */
  NICKNAME,
  /** As much like a street or an estate as like a name: 王海路. So is one Latin word. */
  DOUBTFUL,
  LIKELY;

  /** The surnames that are too rare to tell a name from a place in running text. Model-labelled. */
  private static final Pattern RARER_SURNAME =
      Pattern.compile(
          "欧阳|司马|上官|诸葛|司徒|皇甫|令狐|慕容|尉迟|端木|公孙|[武常傅施洪牛樊葛邢齐伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包尚符舒"
              + "阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党"
              + "宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥班储原"
              + "栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻位厉伊仝郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴支卿国狄平计索宣晋相初门云容敬来扈晁芮都普阙浦戈伏鹿薄温阎萧]");

  private static final Pattern TITLED_OR_MASKED =
      Pattern.compile(
          "\\p{IsHan}{1,4}(?:先生|女士|小姐|老师|经理|师傅|同学|太太|阿姨)|\\p{IsHan}\\*{1,2}\\p{IsHan}?");
  private static final Pattern DOTTED =
      Pattern.compile("\\p{IsHan}{1,8}(?:[·•・.]\\p{IsHan}{1,8}){1,2}");
  private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}{2,6}");
  private static final Pattern LATIN = Pattern.compile("[a-z][a-z.'-]*(?: [a-z][a-z.'-]*){0,3}");
  private static final Pattern NEVER =
      Pattern.compile(
          ".*(?:谢谢|多谢|麻烦|你好|您好|好的|加急|包邮|快递|顺丰|[圆中申]通|韵达|发货|寄到|送到|前台|门卫|保安|门口|驿站|丰巢|代收|自提"
              + "|附近|对面|旁边|隔壁|单元|[东西南北前后正大]门|[省市区县镇乡号室幢座层厂店]|[一二三四五六七八九十东西南北中前后甲乙丙丁号]栋"
              + "|\\b(?:thanks?|please|room|floor|unit|flat|suite|soho|campus|hong kong)\\b.*)");

  /** Words for a street or a town that are given names too. */
  private static final Set<String> PINYIN_NAMES = Set.of("lu", "jie", "dao", "zhen");

  private static final int MAX_NAME_LENGTH = 4;

  /** Judges a word in plain characters. */
  static NameLikeness of(String plain) {
    if (NEVER.matcher(plain).matches()) {
      return NONE;
    }
    if (TITLED_OR_MASKED.matcher(plain).matches() || DOTTED.matcher(plain).matches()) {
      return LIKELY;
    }
    Text text = new TextBuilder().add(Field.FREE, plain).build();
    if (LATIN.matcher(plain).matches()) {
      return ofLatin(text, plain.contains(" "));
    }
    return CHINESE.matcher(plain.replace(" ", "")).matches() ? ofChinese(text) : NONE;
  }

  private static NameLikeness ofLatin(Text text, boolean severalWords) {
    for (int i = 0; i < text.length(); i++) {
      Word word = Cues.at(text, i);
      if (text.isWordEdge(i) && namesPlace(word, text, i)) {
        return NONE;
      }
    }
    return severalWords ? LIKELY : DOUBTFUL;
  }

  private static boolean namesPlace(Word word, Text text, int start) {
    return !PINYIN_NAMES.contains(text.plain(start, start + word.length()))
        && Stream.of(Cue.STREET, Cue.BUILDING, Cue.AREA, Cue.FILLER, Cue.COMPANY, Cue.INSTITUTION)
            .anyMatch(word::is);
  }

  private static NameLikeness ofChinese(Text text) {
    int length = text.length();
    if (Stream.of(Cue.BUILDING, Cue.STREET, Cue.COMPANY, Cue.INSTITUTION, Cue.AREA, Cue.FILLER)
        .anyMatch(cue -> endsInLongWord(text, cue))) {
      return NONE;
    }
    boolean likePlace =
        (text.at(length - 1) != text.at(length - 2) || text.at(length - 1) == '村')
            && Stream.of(Cue.BUILDING, Cue.STREET, Cue.SETTLEMENT)
                .anyMatch(cue -> Cues.endsAt(text, length, cue));
    Matcher rarer = RARER_SURNAME.matcher(text.plain(0, length));
    int surname = rarer.lookingAt() ? rarer.end() : Cues.spans(text, 0, 1, Cue.SURNAME) ? 1 : 0;
    if (surname == 0 || length > MAX_NAME_LENGTH) {
      return likePlace ? NONE : NICKNAME;
    }
    if (length - surname > 2) {
      return likePlace ? NONE : DOUBTFUL;
    }
    return likePlace ? DOUBTFUL : LIKELY;
  }

  private static boolean endsInLongWord(Text text, Cue cue) {
    for (int start = 0; start < text.length() - 1; start++) {
      if (Cues.spans(text, start, text.length(), cue)) {
        return true;
      }
    }
    return false;
  }
}
