package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Columns;
import io.sifang.order.imports.layouts.Field;
import io.sifang.support.tables.Header;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How the columns under one header were read.
 *
 * @param layout null for a table that was passed over, as it has no orders
 */
@Schema(name = "ImportTable")
public record TableView(
    @Nullable String file, @Nullable String sheet, @Nullable String layout, List<Column> columns) {

  /** One named column. */
  @Schema(name = "ImportColumn")
  public record Column(String letter, String name, Field readAs) {}

  static TableView of(Columns columns) {
    Header header = columns.header();
    return new TableView(
        header.location().file(),
        header.location().sheet(),
        columns.isUsable() ? columns.layoutName() : null,
        IntStream.range(0, header.names().size())
            .filter(i -> !header.names().get(i).isEmpty())
            .mapToObj(
                i -> new Column(Header.letterOf(i), header.names().get(i), columns.fieldAt(i)))
            .toList());
  }
}
