package io.sifang.e2e.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A GET and its answer. A later answer may have more fields, but no other values. */
record Reading(String service, String path, JsonNode answer) {

  List<String> differencesFrom(JsonNode later) {
    return differences(service + " " + path + " ", answer, later).toList();
  }

  private static Stream<String> differences(String where, JsonNode old, JsonNode later) {
    if (old.isObject() && later.isObject()) {
      return old.propertyStream()
          .flatMap(
              it -> differences(where + "/" + it.getKey(), it.getValue(), later.path(it.getKey())));
    }
    if (old.isArray() && later.isArray() && old.size() == later.size()) {
      return IntStream.range(0, old.size())
          .boxed()
          .flatMap(i -> differences(where + "/" + i, old.get(i), later.get(i)));
    }
    return old.equals(later)
        ? Stream.of()
        : Stream.of(
            "%s: %s instead of %s"
                .formatted(where, later.isMissingNode() ? "nothing" : later, old));
  }
}
