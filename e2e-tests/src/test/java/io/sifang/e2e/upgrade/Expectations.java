package io.sifang.e2e.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * What a merchant knew before the upgrade, and can rely on after it.
 *
 * @param unchanged the release's own answers about what was at rest
 * @param endings what the work that was under way must come to
 * @param requests the body that placed each order, by the order's id
 * @param file the text of an import
 * @param cursor the feed's cursor after its last event
 * @param slip the digits on the printed slip of the order OLD-accepted, in east
 */
record Expectations(
    List<Reading> unchanged,
    List<Reading> endings,
    Map<String, JsonNode> requests,
    String file,
    String cursor,
    Webhook webhook,
    String slip) {

  /** Its receiver was never there, so all its deliveries are pending. */
  record Webhook(String url, String secret, List<String> pendingEvents) {}
}
