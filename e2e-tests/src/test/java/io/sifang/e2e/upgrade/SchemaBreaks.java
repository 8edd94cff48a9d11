package io.sifang.e2e.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Consumer;

/**
 * Compares two JSON schemas. Sifang must take all that it took, and give nothing that it did not,
 * but for new fields and new values of an enum, which its docs tell programs to expect.
 */
record SchemaBreaks(Document oldDocument, Document laterDocument, Consumer<String> found) {
  enum Flow {
    TO_SIFANG,
    FROM_SIFANG
  }

  void compare(String place, JsonNode oldSchema, JsonNode laterSchema, Flow flow) {
    String name = nameOf(oldSchema, place);
    JsonNode old = oldDocument.flatten(oldSchema);
    JsonNode later = laterDocument.flatten(laterSchema);
    JsonNode narrow = flow == Flow.TO_SIFANG ? old : later;
    JsonNode wide = flow == Flow.TO_SIFANG ? later : old;

    check(fits(narrow, wide, "type"), place + ": has another type");
    check(
        !later.has("enum")
            || fits(old, later, "enum")
            || (!old.has("enum") && flow == Flow.FROM_SIFANG),
        name + ": has lost a value");
    check(
        !wide.has("pattern") || wide.get("pattern").equals(narrow.get("pattern")),
        name + ": has another pattern");
    for (String keyword : List.of("format", "default")) {
      check(old.path(keyword).equals(later.path(keyword)), name + ": has another " + keyword);
    }
    for (String least : List.of("minimum", "minLength", "minItems")) {
      check(limit(narrow, least, -1) >= limit(wide, least, -1), name + ": has another " + least);
    }
    for (String most : List.of("maximum", "maxLength", "maxItems")) {
      check(limit(narrow, most, 1) <= limit(wide, most, 1), name + ": has another " + most);
    }
    for (JsonNode field : wide.path("required")) {
      String change = flow == Flow.TO_SIFANG ? "is now required" : "may now be missing";
      check(
          valuesOf(narrow, "required").contains(field),
          name + "." + field.asText() + ": " + change);
    }

    old.path("properties")
        .forEachEntry(
            (field, schema) -> {
              JsonNode now = later.path("properties").path(field);
              check(!now.isMissingNode(), name + "." + field + ": is gone");
              if (!now.isMissingNode()) {
                compare(name + "." + field, schema, now, flow);
              }
            });
    for (String part : List.of("items", "additionalProperties")) {
      if (old.has(part)) {
        compare(name + "[]", old.get(part), later.path(part), flow);
      }
    }
  }

  /** A schema that many calls share breaks once, under its own name. */
  private static String nameOf(JsonNode schema, String place) {
    JsonNode last =
        schema.has("allOf") ? schema.get("allOf").get(schema.get("allOf").size() - 1) : schema;
    return last.has("$ref") ? last.get("$ref").asText().replaceAll(".*/", "") : place;
  }

  /** A list that is missing allows anything. */
  private static boolean fits(JsonNode narrow, JsonNode wide, String list) {
    return !wide.has(list)
        || (narrow.has(list) && valuesOf(wide, list).containsAll(valuesOf(narrow, list)));
  }

  private static List<JsonNode> valuesOf(JsonNode schema, String list) {
    return schema.path(list).valueStream().toList();
  }

  private static double limit(JsonNode schema, String keyword, int sideOfInfinity) {
    return schema.path(keyword).asDouble(sideOfInfinity * Double.POSITIVE_INFINITY);
  }

  private void check(boolean holds, String otherwise) {
    if (!holds) {
      found.accept(otherwise);
    }
  }
}
