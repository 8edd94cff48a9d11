package io.sifang.support.broker;

import java.util.Map;

/** A message as the broker sees it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Envelope(
    String exchange, String routingKey, Map<String, String> headers, byte[] body) {}
