package io.sifang.order.imports;

import static io.sifang.order.imports.Field.ADDRESS;
import static io.sifang.order.imports.Field.BUILDING;
import static io.sifang.order.imports.Field.CITY;
import static io.sifang.order.imports.Field.COUNTRY;
import static io.sifang.order.imports.Field.DISTRICT;
import static io.sifang.order.imports.Field.NAME;
import static io.sifang.order.imports.Field.PHONE;
import static io.sifang.order.imports.Field.POSTAL_CODE;
import static io.sifang.order.imports.Field.PROVINCE;
import static io.sifang.order.imports.Field.QUANTITY;
import static io.sifang.order.imports.Field.REFERENCE;
import static io.sifang.order.imports.Field.SKU;
import static io.sifang.order.imports.Field.STREET;
import static io.sifang.order.imports.Field.TOWN;
import static java.util.stream.Collectors.joining;

import io.sifang.order.input.AddressRequest;
import io.sifang.order.input.ItemRequest;
import io.sifang.order.input.OrderRequest;
import io.sifang.order.input.RecipientRequest;
import io.sifang.order.orders.OrderContent;
import io.sifang.support.input.Checks;
import io.sifang.support.problems.FieldError;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes an order of its rows, under the rules of {@code POST /orders}. */
@Singleton
class Drafting {
  static final List<Field> OF_ADDRESS =
      List.of(ADDRESS, COUNTRY, PROVINCE, CITY, DISTRICT, TOWN, STREET, BUILDING, POSTAL_CODE);
  private static final List<Field> OF_ORDER =
      Stream.concat(Stream.of(NAME, PHONE), OF_ADDRESS.stream()).toList();

  private final Checks checks;

  Drafting(Checks checks) {
    this.checks = checks;
  }

  Draft draft(List<Line> lines) {
    if (lines.size() > ItemRequest.MOST_LINES) {
      Line last = lines.get(lines.size() - 1);
      String fault = Damage.in(last).orElse("The order has more than 500 lines");
      return new Draft.Faulty(List.of(Failure.of(last, fault)));
    }
    // A shifted row's status is not to be believed.
    if (lines.stream().anyMatch(line -> line.fault().isPresent())) {
      return new Draft.Faulty(
          lines.stream()
              .flatMap(line -> line.fault().map(fault -> Failure.of(line, fault)).stream())
              .toList());
    }
    Marks marks = Marks.on(lines);
    if (marks.wanted().isEmpty()) {
      return new Draft.Skipped();
    }
    Line head = headOf(lines);
    List<Failure> failures = new ArrayList<>(marks.doubts());
    for (Line line : lines) {
      faultOf(line, head, marks.wanted().contains(line))
          .ifPresent(fault -> failures.add(Failure.of(line, fault)));
    }
    return failures.isEmpty() ? checked(head, marks.wanted()) : new Draft.Faulty(failures);
  }

  /** The recipient and address may stand on each row, or on one alone. */
  private static Line headOf(List<Line> lines) {
    return lines.stream()
        .filter(line -> line.has(NAME) || line.has(PHONE))
        .findFirst()
        .orElse(lines.get(0));
  }

  private static Optional<String> faultOf(Line line, Line head, boolean wanted) {
    if (!line.has(REFERENCE)) {
      return Optional.of("reference is required: each row needs its order number");
    }
    return Damage.in(line)
        .or(
            () ->
                OF_ORDER.stream()
                    .filter(field -> line.has(field) && !line.get(field).equals(head.get(field)))
                    .findFirst()
                    .map(
                        field ->
                            "%s differs from that in row %d, which has the same order number"
                                .formatted(field.name().toLowerCase(Locale.ROOT), head.row())))
        .or(
            () ->
                wanted && Quantities.read(line.get(QUANTITY)).isEmpty()
                    ? Optional.of(Quantities.faultOf(line.get(QUANTITY)))
                    : Optional.empty());
  }

  private Draft checked(Line head, List<Line> lines) {
    OrderRequest request =
        new OrderRequest(
            head.get(REFERENCE),
            new RecipientRequest(head.get(NAME), head.get(PHONE)),
            addressOf(head),
            lines.stream().map(Drafting::itemOf).toList());
    List<FieldError> errors = checks.errorsIn(request);
    if (!errors.isEmpty()) {
      return new Draft.Faulty(errors.stream().map(error -> failureOf(error, head, lines)).toList());
    }
    return new Draft.Ready(
        head,
        new OrderContent(
            request.recipient().toRecipient(),
            request.address().toAddress(),
            ItemRequest.toItems(request.items())));
  }

  private static ItemRequest itemOf(Line line) {
    return new ItemRequest(line.get(SKU), Quantities.read(line.get(QUANTITY)).orElseThrow());
  }

  private static AddressRequest addressOf(Line head) {
    Map<Field, String> given = head.values();
    String street =
        Stream.of(TOWN, STREET, BUILDING).filter(head::has).map(head::get).collect(joining(" "));
    return new AddressRequest(
        given.get(ADDRESS),
        given.get(COUNTRY),
        given.get(PROVINCE),
        given.get(CITY),
        given.get(DISTRICT),
        street.isEmpty() ? null : street,
        given.get(POSTAL_CODE));
  }

  /** Turns a pointer, such as {@code /items/2/sku}, back into a row and a column. */
  private static Failure failureOf(FieldError error, Line head, List<Line> lines) {
    String[] path = error.pointer().split("/", -1);
    Line line = path[1].equals("items") ? lines.get(Integer.parseInt(path[2])) : head;
    String column = path[1].equals("address") ? "address" : path[path.length - 1];
    return Failure.of(line, column + " " + error.detail());
  }
}
