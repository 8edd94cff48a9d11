package io.sifang.order.preview;

import io.sifang.order.input.AddressRequest;
import io.sifang.order.input.ItemRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /routes/preview}. */
public record PreviewRequest(
    @NotNull(message = "is required") @Valid AddressRequest address,
    @Size(max = ItemRequest.MOST_LINES, message = "must have at most 500 lines")
        @Nullable List<@NotNull(message = "is required") @Valid ItemRequest> items) {}
