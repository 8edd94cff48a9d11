package io.sifang.order.webhooks;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A webhook as the API shows it. */
@Schema(name = "Webhook")
public record WebhookView(
    UUID id,
    String shop,
    String url,
    @Schema(description = "False once the receiver has answered 410, until a replay")
        boolean enabled,
    Instant createdAt,
    @Schema(description = "Shown once, when the webhook is made")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String secret) {}
