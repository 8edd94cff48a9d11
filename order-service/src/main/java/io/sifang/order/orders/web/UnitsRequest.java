package io.sifang.order.orders.web;

import io.sifang.model.Item;
import io.sifang.support.web.console.Forms;
import io.sifang.support.web.input.Text;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** Some units of an order. They are taken from any line with the SKU, unless one is named. */
public record UnitsRequest(
    @Text(max = 128) @Schema(required = true, maxLength = 128, examples = "TEA-01") String sku,
    @NotNull @Range(min = 1, max = Item.MAX_QUANTITY) @Schema(minimum = "1", maximum = "1000000")
        Integer quantity,
    @Text(max = 128, required = false) @Schema(maxLength = 128) @Nullable String externalId) {

  public static List<Item> toItems(List<UnitsRequest> units) {
    return units.stream()
        .map(some -> new Item(some.sku, some.quantity, null, Forms.optional(some.externalId)))
        .toList();
  }
}
