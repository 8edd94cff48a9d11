package io.sifang.order.steering;

import io.sifang.model.Region;
import io.sifang.support.input.Text;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The body of a move. */
public record MoveRequest(
    @NotNull(message = "is required") Region region,
    @Text(max = 500, required = false) @Nullable String reason,
    boolean force,
    boolean goodsHaveNotLeft)
    implements Reasons {}
