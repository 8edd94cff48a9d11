package io.sifang.warehouse.inventory;

import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Why stock on hand changes, and who changes it. Of all that the ledger keeps, an erasure changes
 * only the reference of a return.
 *
 * @param reference that of the order, delivery note, adjustment or return
 */
public record Cause(Kind kind, String by, @Nullable String reference, @Nullable UUID shipmentId) {
  /** What happened. */
  @Schema(name = "MovementKind")
  public enum Kind {
    /** What was on hand when the ledger began. */
    CARRIED_OVER,
    COUNTED,
    ADJUSTED,
    RECEIVED,
    SHIPPED,
    RETURNED,
    SHORT_PICKED,
    /** The count that the order service last heard, after this database went back in time. */
    RESTORED,
    REMOVED
  }

  static Cause of(Kind kind, String by) {
    return new Cause(kind, by, null, null);
  }

  static Cause of(Kind kind, String by, String reference) {
    return new Cause(kind, by, reference, null);
  }
}
