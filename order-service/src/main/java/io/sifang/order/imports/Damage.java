package io.sifang.order.imports;

import io.sifang.support.tables.Cells;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a spreadsheet or a marketplace has done to a value, past repair. */
final class Damage {
  private static final Pattern STAR = Pattern.compile("[*＊]");

  /** One star between digits is a size or a house number. */
  private static final Pattern STARS = Pattern.compile("[*＊]{2}|\\p{IsHan}[*＊]\\p{IsHan}");

  private static final String UNMASK = " is masked with *; export the orders with it shown in full";

  private static final Pattern FORMULA_ERROR =
      Pattern.compile("#(N/A|(REF|VALUE|DIV/0|NUM|NULL)!|NAME\\?)");

  private Damage() {}

  static Optional<String> in(Line line) {
    for (Field field : List.of(Field.REFERENCE, Field.PHONE, Field.SKU)) {
      if (Cells.isRounded(line.get(field))) {
        return Optional.of(
            (field == Field.REFERENCE
                    ? "The order number"
                    : "The " + field.name().toLowerCase(Locale.ROOT))
                + " was rounded by a spreadsheet, into scientific notation; export it again, and"
                + " import the file unopened or keep the column as text");
      }
    }
    for (Field field : Field.values()) {
      if (FORMULA_ERROR.matcher(line.get(field)).matches()) {
        return Optional.of("A cell holds the formula error " + line.get(field));
      }
    }
    boolean phone = STAR.matcher(line.get(Field.PHONE)).find();
    boolean address =
        Drafting.OF_ADDRESS.stream().anyMatch(field -> STARS.matcher(line.get(field)).find());
    if (phone || address) {
      return Optional.of(
          (phone && address ? "The phone, like the address," : phone ? "The phone" : "The address")
              + UNMASK);
    }
    return Optional.empty();
  }
}
