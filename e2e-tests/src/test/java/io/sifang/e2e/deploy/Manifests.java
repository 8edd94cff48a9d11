package io.sifang.e2e.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Rendered Kubernetes objects. */
record Manifests(List<JsonNode> objects) {
  /** Follows the manual: makes the secrets, then renders. */
  static Manifests of(String overlay, Shell shell) throws IOException, InterruptedException {
    shell.run(
        overlay.equals("fifth-warehouse")
            ? "deploy/make-secrets deploy/overlays/production warehouse:central"
            : "deploy/make-secrets deploy/overlays/$1",
        overlay);
    return parse(shell.run("kubectl kustomize deploy/overlays/$1", overlay));
  }

  static Manifests parse(String yaml) throws IOException {
    return new Manifests(
        new YAMLMapper().readerFor(JsonNode.class).<JsonNode>readValues(yaml).readAll());
  }

  static String nameOf(JsonNode object) {
    return object.at("/metadata/name").asText();
  }

  List<JsonNode> all(String kind) {
    return objects.stream().filter(object -> object.path("kind").asText().equals(kind)).toList();
  }

  JsonNode get(String kind, String name) {
    return all(kind).stream()
        .filter(object -> nameOf(object).equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No " + kind + " is called " + name));
  }

  Map<String, String> configMap(String name) {
    return texts(get("ConfigMap", name).path("data"));
  }

  Map<String, String> secret(String name) {
    Map<String, String> data = texts(get("Secret", name).path("data"));
    data.replaceAll((key, value) -> new String(Base64.getMimeDecoder().decode(value), UTF_8));
    return data;
  }

  static Map<String, String> texts(JsonNode object) {
    return object.propertyStream().collect(toMap(Map.Entry::getKey, e -> e.getValue().asText()));
  }
}
