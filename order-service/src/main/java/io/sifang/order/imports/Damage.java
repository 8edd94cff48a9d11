package io.sifang.order.imports;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a spreadsheet or a marketplace has done to a value, past repair. */
final class Damage {
  private static final Pattern ROUNDED =
      Pattern.compile("\\d([.,]\\d+E\\+?|E\\+)\\d\\d", Pattern.CASE_INSENSITIVE);
  private static final Pattern STAR = Pattern.compile("[*＊]");

  /** One star between digits is a size or a house number. */
  private static final Pattern STARS = Pattern.compile("[*＊]{2}|\\p{IsHan}[*＊]\\p{IsHan}");

  private static final String UNMASK = " is masked with *; export the orders with it shown in full";

  private Damage() {}

  static Optional<String> in(Line line) {
    for (Field field : List.of(Field.REFERENCE, Field.PHONE, Field.SKU)) {
      if (ROUNDED.matcher(line.get(field)).matches()) {
        return Optional.of(
            (field == Field.REFERENCE
                    ? "The order number"
                    : "The " + field.name().toLowerCase(Locale.ROOT))
                + " was rounded by a spreadsheet, into scientific notation; export it again, and"
                + " import the file unopened or keep the column as text");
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
