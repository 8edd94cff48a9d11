package io.sifang.order.reports.counts;

import java.util.EnumMap;
import java.util.Map;

/** An amount for each {@link Count}. */
public final class Tally {
  private final Map<Count, Long> amounts = new EnumMap<>(Count.class);

  public long of(Count count) {
    return amounts.getOrDefault(count, 0L);
  }

  public void add(Count count, long amount) {
    amounts.merge(count, amount, Long::sum);
  }

  public void add(Tally other) {
    other.amounts.forEach(this::add);
  }

  void addIf(Count count, boolean applies) {
    add(count, applies ? 1 : 0);
  }

  void subtract(Tally other) {
    other.amounts.forEach((count, amount) -> add(count, -amount));
  }

  boolean isZero() {
    return amounts.values().stream().allMatch(amount -> amount == 0);
  }
}
