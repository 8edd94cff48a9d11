package io.sifang.support.web.paging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pages a list that is sorted by a text, such as a SKU. It may hold any character, so the cursor is
 * its hex.
 */
public final class TextCursor {
  private TextCursor() {}

  /** The text after which the page begins. */
  public static String textIn(@Nullable String cursor) {
    if (cursor != null && !cursor.matches("((?!00)[0-9a-f]{2}){0,512}")) {
      throw Paging.badCursor();
    }
    return cursor == null ? "" : new String(HexFormat.of().parseHex(cursor), UTF_8);
  }

  public static <T> Page<T> cut(List<T> found, int limit, Function<T, String> text) {
    return Page.cut(
        found, limit, last -> HexFormat.of().formatHex(text.apply(last).getBytes(UTF_8)));
  }
}
