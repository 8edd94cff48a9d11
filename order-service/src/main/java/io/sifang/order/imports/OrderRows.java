package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.Meaning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Groups the rows of one order number into lines, and collects the statuses of the whole order. */
final class OrderRows {
  private final List<ItemRows> goods = new ArrayList<>();
  private final List<StatusCell> ofOrder = new ArrayList<>();
  private final Map<String, ItemRows> byLineNumber = new HashMap<>();

  /** By column. These are often filled on an order's first row only. */
  private final Map<Integer, StatusCell> carried = new HashMap<>();

  /** The lines of earlier tables that the current one has not repeated yet. */
  private final List<ItemRows> repeatable = new ArrayList<>();

  private @Nullable ItemRows above;
  private boolean isAllOpen = true;

  OrderRows(List<ParsedRow> lines) {
    int table = 0;
    for (ParsedRow line : lines) {
      if (line.table() != table) {
        table = line.table();
        carried.clear();
        repeatable.clear();
        repeatable.addAll(goods);
        above = null;
      }
      for (ParsedRow.StatusWord statusWord : line.statusWords()) {
        isAllOpen &= statusWord.meaning() == Meaning.OPEN;
      }
      if (line.columns().hasGoods()) {
        addGoods(line);
      } else {
        line.statusWords()
            .forEach(statusWord -> ofOrder.add(ofAllLines(StatusCell.of(line, statusWord))));
      }
    }
  }

  /** True for most orders, which then skip the status rules. */
  boolean isAllOpen() {
    return isAllOpen;
  }

  List<ItemRows> goods() {
    return goods;
  }

  /** The lines that are not left out. */
  List<ItemRows> liveGoods() {
    return goods.stream().filter(line -> !line.isLeftOut()).toList();
  }

  List<StatusCell> statuses() {
    return ofOrder;
  }

  /** A report without lines cannot say which of them a refund was for. */
  private static StatusCell ofAllLines(StatusCell status) {
    return status.field() == Field.REFUND && status.meaning() == Meaning.CLOSED
        ? status.takenAs(Meaning.PARTLY_REFUNDED)
        : status;
  }

  private void addGoods(ParsedRow line) {
    ItemRows same = repeatedBy(line).orElseGet(ItemRows::new);
    if (same.rows().isEmpty()) {
      goods.add(same);
    }
    same.rows().add(line);
    repeatable.remove(same);
    if (line.has(Field.LINE_NUMBER)) {
      byLineNumber.put(line.get(Field.LINE_NUMBER), same);
    }
    for (ParsedRow.StatusWord statusWord : line.statusWords()) {
      StatusCell status = StatusCell.of(line, statusWord);
      // Where lines have numbers of their own, each can be cancelled alone.
      boolean cancelsItsLine = status.field() == Field.CANCELLED_AT && line.has(Field.LINE_NUMBER);
      if (status.field().speaksForTheOrder() && !cancelsItsLine) {
        ofOrder.add(status);
      } else if (status.field().isCarriedDown()) {
        carried.put(statusWord.column(), status);
      } else {
        same.statuses().add(status);
      }
    }
    same.statuses().addAll(carried.values());
    above = same;
  }

  /** A line is known by its number or, without one, by its SKU coming again under a new header. */
  private Optional<ItemRows> repeatedBy(ParsedRow line) {
    if (line.isMergedWithAbove() && above != null) {
      return Optional.of(above);
    } else if (goods.isEmpty()) {
      return Optional.empty();
    }
    List<ItemRows> alike =
        repeatable.stream()
            .filter(goods -> !line.has(Field.LINE_NUMBER) || !goods.line().has(Field.LINE_NUMBER))
            .filter(goods -> goods.hasTheGoodsOf(line))
            .toList();
    return Optional.ofNullable(byLineNumber.get(line.get(Field.LINE_NUMBER)))
        .or(
            () ->
                alike.stream()
                    .filter(goods -> goods.line().quantity().equals(line.quantity()))
                    .findFirst())
        .or(() -> alike.stream().findFirst());
  }
}
