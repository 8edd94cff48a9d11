package io.sifang.order.orders.web;

import io.sifang.support.web.input.Text;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body of a drain. It may be left out. */
public record RecallRequest(
    @Text(max = 500, required = false) @Schema(examples = "Ordered twice") @Nullable String reason,
    boolean force,
    boolean goodsHaveNotLeft)
    implements ChangeOptions {

  public static final RecallRequest PLAIN = new RecallRequest(null, false, false);
}
