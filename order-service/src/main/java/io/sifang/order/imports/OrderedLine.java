package io.sifang.order.imports;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.Item;
import io.sifang.model.OrderedAs;
import io.sifang.model.Skus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A line as the shop ordered it, before the catalogue made its product or its parts of it.
 *
 * @param code its folded SKU
 * @param number the marketplace's; empty if it has none
 * @param positions those of the order's items that stand for it, from 1
 */
record OrderedLine(String code, String number, int units, List<Integer> positions) {
  static List<OrderedLine> allOf(List<Item> items) {
    Map<Object, OrderedLine> lines = new LinkedHashMap<>();
    for (int position = 1; position <= items.size(); position++) {
      Item item = items.get(position - 1);
      OrderedAs origin =
          requireNonNullElse(
              item.orderedAs(), new OrderedAs(position, item.sku(), item.quantity()));
      String number = requireNonNullElse(item.externalId(), "");
      lines
          .computeIfAbsent(
              item.orderedAs() == null ? position : List.of(origin, number),
              key ->
                  new OrderedLine(
                      Skus.fold(origin.sku()), number, origin.quantity(), new ArrayList<>()))
          .positions
          .add(position);
    }
    return List.copyOf(lines.values());
  }

  static Map<String, Long> unitsByCode(List<Item> items) {
    return allOf(items).stream()
        .collect(toMap(OrderedLine::code, line -> (long) line.units, Long::sum));
  }

  /** As {@link Sighting#subject}. */
  String subject() {
    return Sighting.subjectOf(number, code);
  }
}
