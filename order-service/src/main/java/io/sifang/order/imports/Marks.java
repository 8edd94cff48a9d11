package io.sifang.order.imports;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What the status columns say about an order's rows.
 *
 * @param wanted the rows still to be sent; none if the order is skipped
 * @param doubts why it cannot be told what to send
 */
record Marks(List<Line> wanted, List<Failure> doubts) {
  /** These are often filled on an order's first row only, and then hold for the rows below. */
  private static final List<Field> CARRIED_DOWN =
      List.of(Field.STATUS, Field.PAYMENT, Field.FULFILMENT, Field.CANCELLED_AT);

  static Marks on(List<Line> lines) {
    List<Line> wanted = new ArrayList<>();
    boolean unpaid = false;
    List<Failure> doubts = new ArrayList<>();
    Map<Field, Progress> said = new EnumMap<>(Field.class);
    for (Line line : lines) {
      for (Field field : CARRIED_DOWN) {
        if (line.has(field)) {
          said.put(field, Progress.of(field, line.get(field)));
        }
      }
      for (Field field : List.of(Field.LINE_FULFILMENT, Field.REFUND)) {
        said.put(field, Progress.of(field, line.get(field)));
      }
      if (said.containsValue(Progress.CANCELLED)) {
        continue;
      }
      unpaid |= said.containsValue(Progress.UNPAID);
      if (said.containsValue(Progress.SHIPPED) || said.containsValue(Progress.PARTLY_SHIPPED)) {
        doubts.add(Failure.of(line, "The order is partly shipped; place the rest as a new order"));
      }
      if (!said.containsValue(Progress.SHIPPED)) {
        wanted.add(line);
        if (said.containsValue(Progress.UNKNOWN)) {
          doubts.add(
              Failure.of(line, "The status is not one that is known to mean paid and unshipped"));
        }
      }
    }
    return wanted.isEmpty() || unpaid ? new Marks(List.of(), List.of()) : new Marks(wanted, doubts);
  }
}
