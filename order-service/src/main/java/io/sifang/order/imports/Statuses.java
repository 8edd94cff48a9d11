package io.sifang.order.imports;

import static java.util.stream.Collectors.toMap;

import io.sifang.model.Skus;
import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.Meaning;
import io.sifang.order.imports.layouts.Vocabulary;
import io.sifang.support.tables.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an upload's status and refund cells say of one order, as far as that rules a stored one.
 *
 * @param closedBy the order's own status, if that closes it
 * @param obstacles the refunds under way and the locks
 * @param endings the refunds that were called off, and the lines that are closed
 */
record Statuses(
    @Nullable StatusCell closedBy, List<Line> lines, List<Said> obstacles, List<Said> endings) {
  static final Statuses UNRELIABLE = new Statuses(null, List.of(), List.of(), List.of());

  /** The subject of what is said of the whole order. */
  static final String WHOLE_ORDER = "";

  /**
   * A line that needs shipping, or did before it was closed.
   *
   * @param code its folded SKU
   * @param number its own number; empty if it has none
   * @param closedBy null while it is open
   */
  record Line(String code, String number, long units, @Nullable StatusCell closedBy) {
    boolean isClosed() {
      return closedBy != null;
    }
  }

  /** A cell, and the line or the {@link #WHOLE_ORDER} that it speaks of. */
  record Said(String subject, StatusCell cell) {
    Sighting as(Sighting.Kind kind) {
      return new Sighting(kind, subject, Cells.folded(cell.word()));
    }

    Sighting asObstacle() {
      return as(cell.meaning() == Meaning.LOCKED ? Sighting.Kind.LOCK : Sighting.Kind.OBSTACLE);
    }

    /** Whether its table has a column that would show a lock. A report of refunds may have none. */
    boolean wouldShowALock() {
      return Stream.of(Field.ORDER_STATUS, Field.STATUS).anyMatch(cell.line().columns()::has);
    }
  }

  static Statuses of(OrderRows order) {
    Statuses all =
        new Statuses(
            closing(order.statuses()), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    all.note(WHOLE_ORDER, order.statuses());
    for (ItemRows goods : order.goods()) {
      ParsedRow row = goods.line();
      Line line =
          new Line(
              Skus.fold(row.sku()),
              row.get(Field.LINE_NUMBER),
              row.quantity().orElse(0L),
              closing(goods.statuses()));
      String subject = Sighting.subjectOf(line.number, line.code);
      if (line.closedBy != null) {
        all.lines.add(line);
        all.endings.add(new Said(subject, line.closedBy));
      } else if (!goods.isLeftOut()) {
        all.lines.add(line);
        all.note(subject, goods.statuses());
      }
    }
    return all;
  }

  private void note(String subject, List<StatusCell> cells) {
    for (StatusCell cell : cells) {
      if (cell.meaning().holdsTheOrder()) {
        obstacles.add(new Said(subject, cell));
      } else if (cell.meaning() == Meaning.OPEN
          && cell.field() == Field.REFUND
          && Vocabulary.endsARefund(cell.word())) {
        endings.add(new Said(subject, cell));
      }
    }
  }

  private static @Nullable StatusCell closing(List<StatusCell> cells) {
    return cells.stream().filter(cell -> cell.meaning() == Meaning.CLOSED).findFirst().orElse(null);
  }

  /** True for most orders. */
  boolean sayNothing() {
    return closedBy == null && obstacles.isEmpty() && endings.isEmpty();
  }

  Optional<StatusCell> strictestObstacle() {
    return obstacles.stream().map(Said::cell).max(StatusCell.BY_STRICTNESS);
  }

  long unitsOf(String code, Predicate<Line> counted) {
    return lines.stream()
        .filter(line -> line.code.equals(code))
        .filter(counted)
        .mapToLong(Line::units)
        .sum();
  }

  /** The closed units of those SKUs that the order also has on an open line. */
  Map<String, Long> closedUnitsOfOpenSkus() {
    return lines.stream()
        .filter(line -> line.isClosed() && unitsOf(line.code, other -> !other.isClosed()) > 0)
        .collect(toMap(Line::code, Line::units, Long::sum));
  }

  /** What to remember of an order that is placed from this upload. */
  List<Sighting> firstSightings() {
    return Stream.concat(
            endings.stream().map(said -> said.as(Sighting.Kind.ENDING)),
            obstacles.stream().map(Said::asObstacle))
        .distinct()
        .toList();
  }
}
