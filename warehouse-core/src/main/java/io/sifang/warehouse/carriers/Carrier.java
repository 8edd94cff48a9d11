package io.sifang.warehouse.carriers;

import io.sifang.model.Tracking;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A carrier of the list.
 *
 * @param pattern a regular expression for its tracking numbers; null if they may look like anything
 */
public record Carrier(
    @Schema(examples = "SF") String code,
    @Schema(examples = "顺丰速运") String name,
    List<String> spellings,
    @Schema(examples = "SF[0-9]{13}") @Nullable String pattern) {
  Stream<String> allSpellings() {
    return Stream.concat(Stream.of(code, name), spellings.stream());
  }

  /** Whether the number fits its pattern. Without a pattern, no number is known to be its own. */
  boolean recognises(String trackingNumber) {
    return pattern != null && Tracking.keyOf(trackingNumber).matches(pattern);
  }
}
