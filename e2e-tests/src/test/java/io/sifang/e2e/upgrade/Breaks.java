package io.sifang.e2e.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.upgrade.SchemaBreaks.Flow;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** How a later OpenAPI or AsyncAPI document would break a program that follows an earlier one. */
final class Breaks {
  private final Document old;
  private final Document later;
  private final Set<String> found = new TreeSet<>();
  private final SchemaBreaks schemas;

  private Breaks(Document old, Document later) {
    this.old = old;
    this.later = later;
    this.schemas = new SchemaBreaks(old, later, found::add);
  }

  static Set<String> between(JsonNode old, JsonNode later) {
    Breaks breaks = new Breaks(new Document(old), new Document(later));
    Place root = new Place("", old, later);
    breaks.each(root.at("paths"), (path, it) -> breaks.calls(it, Flow.TO_SIFANG));
    breaks.each(root.at("webhooks"), (name, it) -> breaks.calls(it, Flow.FROM_SIFANG));
    breaks.each(root.at("channels"), (name, it) -> breaks.channel(it));
    return breaks.found;
  }

  private void calls(Place path, Flow request) {
    each(
        path,
        (method, call) -> {
          same(call.at("operationId"));
          roles(call);
          parameters(call, request);
          if (isRequired(call.later().path("requestBody"))
              && !isRequired(call.old().path("requestBody"))) {
            found.add(call.name() + ": now needs a body");
          }
          content(call.at("requestBody"), request);
          each(call.at("responses"), (status, response) -> response(response));
        });
  }

  private void roles(Place call) {
    if (rolesOf(call.old()).isEmpty() != rolesOf(call.later()).isEmpty()
        || !rolesOf(call.later()).containsAll(rolesOf(call.old()))) {
      found.add(call.name() + ": takes other keys");
    }
  }

  private void parameters(Place call, Flow flow) {
    Place parameters =
        new Place(
            call.name() + " parameter",
            old.parametersOf(call.old()),
            later.parametersOf(call.later()));
    each(
        parameters,
        (name, it) ->
            schemas.compare(it.name(), it.old().path("schema"), it.later().path("schema"), flow));
    for (var parameter : parameters.later().properties()) {
      if (flow == Flow.TO_SIFANG
          && isRequired(parameter.getValue())
          && !isRequired(parameters.old().path(parameter.getKey()))) {
        found.add(parameters.at(parameter.getKey()).name() + ": is now required");
      }
    }
  }

  private void response(Place response) {
    each(response.at("headers"), (name, header) -> same(header.at("schema")));
    content(response, Flow.FROM_SIFANG);
  }

  private void content(Place body, Flow flow) {
    each(
        body.at("content"),
        (type, it) ->
            schemas.compare(it.name(), it.old().path("schema"), it.later().path("schema"), flow));
  }

  private void channel(Place channel) {
    same(channel.at("address"));
    same(channel.at("bindings").at("amqp").at("exchange"));
    each(
        channel.at("parameters"),
        (name, it) -> schemas.compare(it.name(), it.old(), it.later(), Flow.FROM_SIFANG));
    each(
        channel.at("messages"),
        (name, message) -> {
          same(message.at("name"));
          Stream.of(message.at("headers"), message.at("payload"))
              .forEach(it -> schemas.compare(it.name(), it.old(), it.later(), Flow.FROM_SIFANG));
        });
  }

  /** Visits what both documents have here, and notes what only the old one has. */
  private void each(Place parent, BiConsumer<String, Place> visit) {
    parent
        .old()
        .fieldNames()
        .forEachRemaining(
            key -> {
              Place child = parent.at(key);
              if (child.later().isMissingNode()) {
                found.add(child.name() + ": is gone");
              } else {
                visit.accept(
                    key,
                    new Place(child.name(), old.follow(child.old()), later.follow(child.later())));
              }
            });
  }

  private void same(Place place) {
    if (!place.old().equals(place.later())) {
      found.add(place.name() + ": has changed");
    }
  }

  private static boolean isRequired(JsonNode node) {
    return node.path("required").asBoolean();
  }

  private static List<JsonNode> rolesOf(JsonNode call) {
    return call.path("security").findValues("apiKey").stream()
        .flatMap(JsonNode::valueStream)
        .toList();
  }

  /** The same spot in both documents. */
  private record Place(String name, JsonNode old, JsonNode later) {
    Place at(String key) {
      return new Place((name + " " + key).strip(), old.path(key), later.path(key));
    }
  }
}
