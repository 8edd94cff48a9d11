package io.sifang.order.imports;

import io.sifang.support.problems.FieldError;
import io.sifang.support.problems.Problems;
import io.sifang.support.tables.Header;
import io.sifang.support.tables.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which columns of one file hold each field. */
final class Layout {
  /** How marketplaces write an empty cell. */
  private static final Set<String> NOTHING = Set.of("", "-", "--", "null");

  private static final Set<Field> CODES =
      Set.of(Field.REFERENCE, Field.PHONE, Field.POSTAL_CODE, Field.SKU);
  private static final Pattern AS_DECIMAL = Pattern.compile("^(\\+?\\d{4,})\\.0$");

  private final Map<Field, List<Integer>> columns = new EnumMap<>(Field.class);
  private final Header header;

  /** Refuses a header that lacks a column, and names all that it lacks. */
  Layout(Header header) {
    this.header = header;
    for (Field field : Field.values()) {
      columns.put(field, List.of());
      field.entries().stream()
          .map(names -> indexes(header, names))
          .filter(found -> !found.isEmpty())
          .findFirst()
          .ifPresent(found -> columns.put(field, found));
    }
    List<String> ofShopify = List.of("Shipping Name", "Lineitem sku", "Lineitem quantity");
    if (!indexes(header, ofShopify).isEmpty()) {
      // There, "Name" is the order's and not the recipient's.
      columns.put(Field.REFERENCE, indexes(header, List.of("Name")));
      columns.put(Field.NAME, indexes(header, List.of("Shipping Name")));
    }
    requireColumns();
  }

  private static List<Integer> indexes(Header header, List<String> names) {
    return names.stream().map(header::indexOf).filter(index -> index >= 0).toList();
  }

  private void requireColumns() {
    List<Field> needed =
        new ArrayList<>(
            List.of(Field.REFERENCE, Field.NAME, Field.PHONE, Field.SKU, Field.QUANTITY));
    if (of(Field.STREET).isEmpty()) {
      needed.add(Field.ADDRESS);
    }
    List<FieldError> missing =
        needed.stream().filter(field -> of(field).isEmpty()).map(Layout::lackOf).toList();
    if (!missing.isEmpty()) {
      throw Problems.invalid(missing);
    }
  }

  private static FieldError lackOf(Field field) {
    Stream<String> more = field == Field.REFERENCE ? Stream.of("Name (Shopify)") : Stream.empty();
    return new FieldError(
        "/" + field.name().toLowerCase(Locale.ROOT),
        "is a missing column, which may be named "
            + String.join(", ", Stream.concat(field.names().stream(), more).toList()));
  }

  private List<Integer> of(Field field) {
    return columns.getOrDefault(field, List.of());
  }

  /** A tool that took a column of codes for numbers writes 13800000000 as 13800000000.0. */
  private static String withoutDecimals(Field field, String cell) {
    return CODES.contains(field) ? AS_DECIMAL.matcher(cell).replaceFirst("$1") : cell;
  }

  Line read(Row row) {
    Map<Field, String> values = new EnumMap<>(Field.class);
    for (Field field : Field.values()) {
      for (int index : of(field)) {
        String cell = row.cell(index);
        if (!NOTHING.contains(cell)) {
          values.putIfAbsent(field, withoutDecimals(field, cell));
        }
      }
    }
    return new Line(
        row.number(),
        values,
        header.isOverflowedBy(row)
            ? Optional.of("The row has more cells than the header; quote text that has a delimiter")
            : Optional.empty());
  }
}
