package io.sifang.order.parked;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * A parked message as the API shows it.
 *
 * @param body as text; a replay sends the original bytes
 * @param times how often the very same message was parked
 */
@Schema(name = "ParkedMessage")
public record ParkedView(
    UUID id,
    String exchange,
    String routingKey,
    String cause,
    String body,
    int times,
    Instant parkedAt) {

  static ParkedView of(ParkedMessage message) {
    return new ParkedView(
        message.id,
        message.exchange,
        message.routingKey,
        message.cause,
        new String(message.body, UTF_8),
        message.times,
        message.parkedAt);
  }
}
