package io.sifang.warehouse.stock;

import io.sifang.support.problems.Problems;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Many counts at once. */
public record Counts(
    @NotNull(message = "is required") List<@NotNull(message = "is required") @Valid Count> items) {

  static final int MOST = 100_000;

  List<Count> eachSkuOnce() {
    if (items.size() > MOST) {
      throw Problems.tooLarge("There are more than 100,000 counts; send them in parts");
    }
    Set<String> seen = new HashSet<>();
    for (Count count : items) {
      if (!seen.add(count.sku())) {
        throw Problems.invalid("", "counts the sku " + count.sku() + " twice");
      }
    }
    return items;
  }
}
