package io.sifang.e2e.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Reply;
import io.sifang.stack.JvmFlags;
import io.sifang.stack.programs.Command;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/**
 * A packaged service under its pod's own environment, with hosts and paths mapped to the test's.
 */
final class Replica {
  private final Pod pod;
  private final String address = Loopback.newAddress();
  private final Program program;

  Replica(Pod pod, ProductionServers servers, Consumer<Map<String, String>> change)
      throws IOException {
    this.pod = pod;
    String name = pod.name() + address.substring(address.lastIndexOf('.'));
    Path root = servers.data().subdirectory(name);
    pod.mount(root, servers.secrets());

    Map<String, String> environment = pod.environment();
    change.accept(environment);
    environment.replaceAll(
        (variable, value) ->
            value
                .replace("/etc/", root + "/etc/")
                .replace(":5432/", ":" + servers.postgresPort() + "/"));
    environment.putAll(Map.of("QUARKUS_HTTP_HOST", address, "QUARKUS_MANAGEMENT_HOST", address));

    List<String> words = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    words.addAll(pod.name().startsWith("warehouse") ? JvmFlags.WAREHOUSE : JvmFlags.ORDER_SERVICE);
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djdk.net.hosts.file=" + servers.hostsFile()));
    words.addAll(List.of("-jar", pod.jar().toString()));
    program =
        Program.inProcess(
            new Program.Traits(name, this::isReady, Signal.TERM),
            servers.data(),
            new Command(words, environment, root));
  }

  private boolean isReady() {
    try {
      return probe("readinessProbe").status() == 200;
    } catch (CompletionException notListening) {
      return false;
    }
  }

  Reply probe(String kind) {
    JsonNode call = pod.container().required(kind).path("httpGet");
    return at(pod.port(call.path("port")), null).get(call.path("path").asText());
  }

  Api api(String key) {
    return at(pod.mainPort(), key);
  }

  /** What Prometheus gets by following the pod's annotations. */
  String metrics() {
    int port = Integer.parseInt(pod.annotation("prometheus.io/port"));
    return at(port, null).get(pod.annotation("prometheus.io/path")).expect(200).response().body();
  }

  private Api at(int port, String key) {
    return new Api(URI.create("http://" + address + ":" + port), key);
  }

  String log() throws IOException {
    return Files.readString(program.log());
  }

  Program program() {
    return program;
  }
}
