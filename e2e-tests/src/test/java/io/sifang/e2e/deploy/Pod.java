package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Sifang.CHECKOUT;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** What a kubelet would make of one Deployment's template. */
record Pod(Manifests manifests, String name) {
  private JsonNode template() {
    return manifests.get("Deployment", name).at("/spec/template");
  }

  JsonNode container() {
    return template().at("/spec/containers/0");
  }

  /** The jar that the image holds. */
  Path jar() {
    String module = container().path("image").asText().replaceAll(".*/|:.*", "");
    return Stack.builtIn(CHECKOUT).apply(module);
  }

  Map<String, String> environment() {
    Map<String, String> variables = new HashMap<>();
    for (JsonNode source : container().path("envFrom")) {
      variables.putAll(
          source.has("secretRef")
              ? manifests.secret(source.at("/secretRef/name").asText())
              : manifests.configMap(source.at("/configMapRef/name").asText()));
    }
    for (JsonNode variable : container().path("env")) {
      JsonNode value = variable.has("value") ? variable.get("value") : labelOf(variable);
      variables.put(variable.path("name").asText(), value.asText());
    }
    return variables;
  }

  private JsonNode labelOf(JsonNode variable) {
    String path = variable.at("/valueFrom/fieldRef/fieldPath").asText();
    return template()
        .at("/metadata/labels")
        .required(path.replaceAll("^metadata.labels\\['(.*)']$", "$1"));
  }

  int port(JsonNode portName) {
    return named(container().path("ports"), portName).path("containerPort").asInt();
  }

  /** The port to which the pod's Service sends requests. */
  int mainPort() {
    return port(manifests.get("Service", name).at("/spec/ports/0/targetPort"));
  }

  String annotation(String key) {
    return template().at("/metadata/annotations").required(key).asText();
  }

  /** Lays the projected volumes out under root, from secrets that are directories of files. */
  void mount(Path root, Path secrets) throws IOException {
    for (JsonNode mount : container().path("volumeMounts")) {
      JsonNode volume = named(template().at("/spec/volumes"), mount.path("name"));
      Path directory = Files.createDirectories(Path.of(root + mount.path("mountPath").asText()));
      for (JsonNode secret : volume.findValues("secret")) {
        for (JsonNode item : secret.path("items")) {
          Files.copy(
              secrets.resolve(secret.path("name").asText()).resolve(item.path("key").asText()),
              directory.resolve(item.path("path").asText()));
        }
      }
    }
  }

  private static JsonNode named(JsonNode list, JsonNode name) {
    return list.valueStream().filter(it -> it.path("name").equals(name)).findFirst().orElseThrow();
  }
}
