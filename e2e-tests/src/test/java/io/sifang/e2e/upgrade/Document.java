package io.sifang.e2e.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** An OpenAPI or AsyncAPI document, read past its references and its ways of composing schemas. */
record Document(JsonNode root) {

  JsonNode follow(JsonNode node) {
    return node.has("$ref") ? root.requiredAt(node.get("$ref").asText().substring(1)) : node;
  }

  /** By place and name, such as "query limit". */
  JsonNode parametersOf(JsonNode call) {
    ObjectNode byName = JsonNodeFactory.instance.objectNode();
    call.path("parameters")
        .valueStream()
        .map(this::follow)
        .forEach(it -> byName.set(it.path("in").asText() + " " + it.path("name").asText(), it));
    return byName;
  }

  /** One schema that says all that the parts say. Its type, enum and required are lists. */
  JsonNode flatten(JsonNode schema) {
    ObjectNode flat = JsonNodeFactory.instance.objectNode();
    addTo(flat, schema);
    return flat;
  }

  private void addTo(ObjectNode flat, JsonNode schema) {
    for (var keyword : schema.properties()) {
      JsonNode value = keyword.getValue();
      Iterable<JsonNode> values = value.isArray() ? value : List.of(value);
      switch (keyword.getKey()) {
        case "$ref" -> addTo(flat, follow(schema));
        case "allOf", "anyOf", "oneOf" -> values.forEach(part -> addTo(flat, part));
        case "type", "enum", "required" ->
            values.forEach(flat.withArrayProperty(keyword.getKey())::add);
        case "const" -> flat.withArrayProperty("enum").add(value);
        case "properties" ->
            value.forEachEntry(
                (name, part) ->
                    flat.withObjectProperty("properties")
                        .withObjectProperty(name)
                        .withArrayProperty("allOf")
                        .add(part));
        default -> flat.set(keyword.getKey(), value);
      }
    }
  }
}
