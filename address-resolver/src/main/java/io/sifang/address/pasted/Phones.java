package io.sifang.address.pasted;

import io.sifang.address.text.Folding;
import io.sifang.address.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the recipient's phone amid other words. Whether it can be dialled is not judged here. */
public final class Phones {
  private static final String COUNTRY = "(?:\\(?(?:\\+|00)?86\\)?[ -]?)?";
  private static final String MOBILE = "1[3-9]\\d[ -]?(?:\\d{4}|[*x]{4})[ -]?\\d{4}";
  private static final String AREA = "0(?:10|2\\d|[3-9]\\d\\d)";
  private static final String LANDLINE =
      "(?:\\(%1$s\\) ?|%1$s[ -]?|(?<=86[ -])[1-9]\\d\\d?[ -])[2-9](?:\\d{6,7}|\\d{2,3}[ -]\\d{4})"
          .formatted(AREA);
  private static final String TOLL_FREE = "[48]00[ -]?\\d{3}[ -]?\\d{4}";

  /** In 张三+13800000000 the plus is a separator. */
  private static final String FOREIGN =
      "\\+(?!86|(?<=\\p{IsHan}\\+)1)[1-9](?:[ ()-]{0,2}\\d){7,10}\\d{0,4}";

  /** Without an area code, only a label tells a phone from other digits. */
  private static final String LOCAL = "(?<=(?:电话|座机|tel|phone):? ?)[2-9]\\d{6,7}";

  /** In 13800000000-15号楼 the digits after the dash are a door's. */
  private static final String EXTENSION =
      "(?:(?:,? ?(?:转接?|分机号?|ext\\.?) ?:? ?\\d{1,6}|[-–—_#x]\\d{1,6}"
          + "|(?: ?- ?|,)\\d{4}(?!\\p{L}|[ -][a-z]))(?![\\d号室栋幢楼层单弄])"
          + "| ?\\((?:转|分机号?):? ?\\d{1,6}\\)|\\(\\d{4}\\)|\\[\\d{4}\\])?";

  private static final Pattern PHONE =
      Pattern.compile(
          "(?<!\\d)(?:%s(?:(?<mobile>%s)|%s)|%s|%s|%s)(?!\\d)%s"
              .formatted(COUNTRY, MOBILE, LANDLINE, TOLL_FREE, FOREIGN, LOCAL, EXTENSION));

  private static final Pattern BETWEEN_ALTERNATIVES = Pattern.compile("[ ,;、/或]{0,3}");
  private static final int SHORTEST = 7;

  private record Found(Span span, @Nullable String mobile) {}

  private Phones() {}

  /** A quick test that spares splitting an address with too few digits in a row for a phone. */
  public static boolean mayBeIn(Text text) {
    int digits = 0;
    for (int i = 0; i < text.length() && digits < SHORTEST; i++) {
      digits = Text.isDigit(text.at(i)) ? digits + 1 : 0;
    }
    return digits == SHORTEST;
  }

  /**
   * The phones that may be the recipient's: none, one, or those of several customers. A mobile goes
   * before a landline, and a number that is repeated or has a spare one beside it counts once.
   */
  static List<Span> find(String plain) {
    List<Found> found = new ArrayList<>();
    Matcher phone = PHONE.matcher(plain);
    int gapStart = -1;
    while (phone.find()) {
      String mobile = phone.group("mobile") == null ? null : Folding.key(phone.group("mobile"));
      boolean spare =
          gapStart >= 0
              && BETWEEN_ALTERNATIVES
                  .matcher(plain)
                  .region(/* start= */ gapStart, /* end= */ phone.start())
                  .matches();
      boolean repeated = mobile != null && found.stream().anyMatch(f -> mobile.equals(f.mobile()));
      if (!spare && !repeated) {
        found.add(new Found(Span.of(phone), mobile));
      }
      gapStart = phone.end();
    }
    boolean anyMobile = found.stream().anyMatch(f -> f.mobile() != null);
    return found.stream().filter(f -> !anyMobile || f.mobile() != null).map(Found::span).toList();
  }
}
