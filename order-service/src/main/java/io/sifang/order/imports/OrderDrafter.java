package io.sifang.order.imports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.sifang.order.imports.layouts.Field;
import io.sifang.order.input.AddressRequest;
import io.sifang.order.input.ItemRequest;
import io.sifang.order.input.OrderRequest;
import io.sifang.order.input.RecipientRequest;
import io.sifang.order.orders.OrderContent;
import io.sifang.support.tables.Quantities;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.Checks;
import io.sifang.support.web.problems.FieldError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an order from its rows, and validates it by the rules of {@code POST /orders}. */
final class OrderDrafter {
  private static final List<Field> OF_RECIPIENT =
      Stream.of(Field.values()).filter(Field::isOfRecipient).toList();
  private static final Phrase TOO_MANY_LINES = Phrase.of(m -> m.tooManyLines());

  private final Checks checks;
  private final SharedProductCodes codes = new SharedProductCodes();
  private final RepeatedRows repeats = new RepeatedRows();

  OrderDrafter(Checks checks) {
    this.checks = checks;
  }

  /** To be called for every row of the upload first, since other orders show how to read one. */
  void note(ParsedRow row) {
    codes.note(row);
    repeats.note(row);
  }

  OrderDraft draft(List<ParsedRow> rows) {
    ParsedRow head = headOf(rows);
    List<Finding> fatal = fatalFailuresOf(rows, head);
    if (!fatal.isEmpty()) {
      return new OrderDraft.Faulty(head, Statuses.UNRELIABLE, fatal);
    }
    OrderRows order = new OrderRows(rows);
    Statuses statuses = Statuses.of(order);
    Optional<OrderDraft.Stopped> stopped = ShippingRule.stop(order, statuses);
    if (stopped.isPresent()) {
      return stopped.get();
    }
    List<ParsedRow> wanted = order.liveGoods().stream().map(ItemRows::line).toList();
    List<Finding> failures = failuresOf(order, rows, head);
    return failures.isEmpty()
        ? checked(head, wanted, statuses, new DetailsReader(rowsThatCount(order, rows)))
        : new OrderDraft.Faulty(head, statuses, failures);
  }

  /** With any of these, not even the order's statuses can be relied on. */
  static List<Finding> fatalFailuresOf(List<ParsedRow> rows, ParsedRow head) {
    List<Finding> fatal =
        rows.stream()
            .filter(row -> row.fault() != null && row.fault().isFatal())
            .flatMap(row -> row.failure().stream())
            .toList();
    return fatal.isEmpty() && rows.size() > TempRowStore.MAX_ROWS_OF_AN_ORDER
        ? List.of(Finding.of(head, ParsedRow.NO_COLUMN, TOO_MANY_LINES))
        : fatal;
  }

  /**
   * A line that is left out sets no deadline. The order's notes may stand on its first row alone.
   */
  private static List<ParsedRow> rowsThatCount(OrderRows order, List<ParsedRow> rows) {
    Set<ParsedRow> leftOut =
        order.goods().stream()
            .filter(ItemRows::isLeftOut)
            .flatMap(goods -> goods.rows().stream())
            .collect(toSet());
    return leftOut.isEmpty()
        ? rows
        : rows.stream()
            .map(row -> leftOut.contains(row) ? row.without(Field.SHIP_BY) : row)
            .toList();
  }

  /** The recipient and address may stand on each row, or on one alone. */
  static ParsedRow headOf(List<ParsedRow> rows) {
    return rows.stream()
        .filter(
            row ->
                row.columns().hasRecipients()
                    && (row.has(Field.NAME) || row.has(Field.PHONE) || row.has(Field.TOKEN)))
        .findFirst()
        .or(() -> rows.stream().filter(row -> row.columns().hasRecipients()).findFirst())
        .orElse(rows.get(0));
  }

  private List<Finding> failuresOf(OrderRows order, List<ParsedRow> rows, ParsedRow head) {
    List<Finding> failures = new ArrayList<>();
    for (ParsedRow row : rows) {
      if (!row.columns().hasGoods()) {
        row.failure().or(() -> otherRecipient(row, head)).ifPresent(failures::add);
      }
    }
    for (ItemRows goods : order.goods()) {
      for (ParsedRow row : goods.rows()) {
        Optional<Finding> failure =
            goods.isLeftOut()
                ? row.failure().filter(unused -> row.equals(head) && isOfRecipient(row))
                : row.failure().or(() -> otherRecipient(row, head)).or(() -> badGoods(row));
        failure.ifPresent(failures::add);
      }
    }
    if (failures.isEmpty()) {
      order.goods().forEach(goods -> goods.contradiction().ifPresent(failures::add));
      incompleteness(order, head).ifPresent(failures::add);
      // If the file states a total, that check has already caught any repeated row.
      if (!head.has(Field.TOTAL_QUANTITY)) {
        repeats.among(rows).ifPresent(failures::add);
      }
    }
    return failures;
  }

  static boolean isOfRecipient(ParsedRow faulty) {
    return OF_RECIPIENT.contains(faulty.columns().fieldAt(requireNonNull(faulty.fault()).column()));
  }

  private static Optional<Finding> otherRecipient(ParsedRow row, ParsedRow head) {
    if (row.equals(head) || !row.columns().hasRecipients()) {
      return Optional.empty();
    }
    return OF_RECIPIENT.stream()
        .filter(field -> row.has(field) && !row.get(field).equals(head.get(field)))
        .findFirst()
        .map(
            field ->
                Finding.of(
                    row,
                    field,
                    Phrase.of(m -> m.recipientDiffers(field.label(), head.seenFrom(row)))));
  }

  Optional<Finding> badGoods(ParsedRow row) {
    if (row.quantity().filter(units -> units <= Integer.MAX_VALUE).isEmpty()) {
      Phrase fault = Quantities.faultOf(row.get(Field.QUANTITY), "1", "1,000,000");
      return Optional.of(Finding.of(row, Field.QUANTITY, fault));
    }
    return codes.failureOf(row);
  }

  /** Two reports of different days may each have orders or lines that the other lacks. */
  static Optional<Finding> incompleteness(OrderRows order, ParsedRow head) {
    if (order.goods().isEmpty() || !head.columns().hasRecipients()) {
      Phrase fault =
          Phrase.of(m -> order.goods().isEmpty() ? m.noFileHasGoods() : m.noFileHasRecipient());
      return Optional.of(Finding.of(head, Field.REFERENCE, fault));
    }
    return Quantities.read(head.get(Field.TOTAL_QUANTITY))
        .filter(total -> total != unitsOf(order.goods()))
        .filter(total -> total != unitsOf(order.liveGoods()))
        .map(total -> Finding.of(head, Field.TOTAL_QUANTITY, Phrase.of(m -> m.linesDoNotAddUp())));
  }

  private static long unitsOf(List<ItemRows> lines) {
    return lines.stream().mapToLong(goods -> goods.line().quantity().orElse(0L)).sum();
  }

  private OrderDraft checked(
      ParsedRow head, List<ParsedRow> lines, Statuses statuses, DetailsReader details) {
    OrderRequest request = requestOf(head, lines);
    List<FieldError> errors = checks.errorsIn(request);
    if (!errors.isEmpty()) {
      return new OrderDraft.Faulty(
          head, statuses, errors.stream().map(error -> failureOf(error, head, lines)).toList());
    }
    OrderContent plain = request.toContent();
    OrderContent content =
        new OrderContent(plain.recipient(), plain.address(), plain.items(), details.read());
    return new OrderDraft.Ready(head, statuses, content, details.faults());
  }

  static OrderRequest requestOf(ParsedRow head, List<ParsedRow> lines) {
    return new OrderRequest(
        head.get(Field.REFERENCE),
        recipientOf(head),
        addressOf(head),
        lines.stream().map(OrderDrafter::itemOf).toList(),
        null,
        null,
        null,
        null,
        null,
        null);
  }

  static RecipientRequest recipientOf(ParsedRow head) {
    return new RecipientRequest(head.get(Field.NAME), head.get(Field.PHONE), head.get(Field.TOKEN));
  }

  private static ItemRequest itemOf(ParsedRow line) {
    return new ItemRequest(
        line.sku(),
        line.quantity().orElseThrow().intValue(),
        DetailsReader.titleOf(line),
        line.getIfAny(Field.LINE_NUMBER));
  }

  private static AddressRequest addressOf(ParsedRow head) {
    return new AddressRequest(
        head.getIfAny(Field.ADDRESS),
        head.getIfAny(Field.COUNTRY),
        head.getIfAny(Field.PROVINCE),
        head.getIfAny(Field.CITY),
        head.getIfAny(Field.DISTRICT),
        streetOf(head),
        head.getIfAny(Field.POSTAL_CODE));
  }

  private static @Nullable String streetOf(ParsedRow head) {
    StringJoiner street = new StringJoiner(" ");
    for (Field part : List.of(Field.TOWN, Field.STREET, Field.BUILDING)) {
      if (head.has(part)) {
        street.add(head.get(part));
      }
    }
    return street.length() == 0 ? null : street.toString();
  }

  /** Turns a pointer, such as {@code /items/2/sku}, back into a row and a column. */
  static Finding failureOf(FieldError error, ParsedRow head, List<ParsedRow> lines) {
    String[] path = error.pointer().split("/", -1);
    if (path[1].equals("address")) {
      Field field = head.columns().has(Field.ADDRESS) ? Field.ADDRESS : Field.STREET;
      return Finding.of(
          head, field, Phrase.of(m -> m.invalidField(Field.ADDRESS.label(), error.detail())));
    } else if (error.pointer().equals("/items")) {
      return Finding.of(head, ParsedRow.NO_COLUMN, TOO_MANY_LINES);
    }
    ParsedRow line = path[1].equals("items") ? lines.get(Integer.parseInt(path[2])) : head;
    String name = path[path.length - 1];
    Field field =
        name.equals("externalId")
            ? Field.LINE_NUMBER
            : Field.valueOf(name.toUpperCase(Locale.ROOT));
    return Finding.of(
        line,
        field == Field.SKU ? line.skuField() : field,
        Phrase.of(m -> m.invalidField(field.label(), error.detail())));
  }
}
