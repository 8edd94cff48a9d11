package io.sifang.order.imports;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * Why a row's order did not go in.
 *
 * @param row as a spreadsheet numbers it
 */
@Schema(name = "ImportFailure")
public record Failure(int row, String reference, String detail) {
  private static final int LONGEST_REFERENCE = 128;

  /** The text is interned, because a whole file often fails for one cause. */
  static Failure of(Line line, String detail) {
    String reference = line.get(Field.REFERENCE);
    return new Failure(
        line.row(), reference.length() > LONGEST_REFERENCE ? "" : reference, detail.intern());
  }
}
