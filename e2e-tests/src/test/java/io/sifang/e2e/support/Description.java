package io.sifang.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** One of the committed documents in docs/api. */
public final class Description {
  private final JsonSchemaFactory schemas =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
  private final Path file;
  private final JsonNode tree;

  public Description(String name) {
    file = Sifang.CHECKOUT.resolve("docs/api").resolve(name);
    try {
      tree = new YAMLMapper().readTree(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public JsonNode tree() {
    return tree;
  }

  /** The pointer itself or, if a reference stands there, where that leads. */
  public String follow(String pointer) {
    JsonNode reference = tree.at(pointer).path("$ref");
    return reference.isTextual() ? reference.asText().substring(1) : pointer;
  }

  public void assertFits(JsonNode value, String schemaPointer) {
    assertThat(tree.at(schemaPointer).isObject()).as("%s is described", schemaPointer).isTrue();
    assertThat(
            schemas
                .getSchema(SchemaLocation.of(file.toUri() + "#" + schemaPointer))
                .validate(value))
        .as("%s against %s", value, schemaPointer)
        .isEmpty();
  }
}
