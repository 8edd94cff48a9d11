package io.sifang.support.web.paging;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next the cursor of the following page; null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {
  /** One more than the limit among those found shows that a next page exists. */
  public static <T> Page<T> cut(List<T> found, int limit, Function<T, Object> cursorAfter) {
    return found.size() > limit
        ? new Page<>(found.subList(0, limit), cursorAfter.apply(found.get(limit - 1)).toString())
        : new Page<>(found, null);
  }

  public <R> Page<R> map(Function<T, R> mapping) {
    return new Page<>(items.stream().map(mapping).toList(), next);
  }
}
