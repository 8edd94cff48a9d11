package io.sifang.benchmark.throughput.measurements;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.benchmark.throughput.report.Json;
import io.sifang.stack.JvmFlags;
import io.sifang.stack.StackException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs {@link RoutingDecisions} in a JVM with the order service's own flags and libraries. */
public final class RoutingTime {
  private RoutingTime() {}

  public static JsonNode measure(Path checkout) throws IOException {
    Path service = checkout.resolve("order-service/target/quarkus-app");
    String classPath =
        Stream.of("app", "lib/main", "lib/boot")
            .map(folder -> service.resolve(folder) + "/*" + File.pathSeparator)
            .collect(joining("", "", System.getProperty("java.class.path")));
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(JvmFlags.ORDER_SERVICE);
    words.addAll(
        List.of("-cp", classPath, RoutingTime.class.getPackageName() + ".RoutingDecisions"));
    Process process =
        new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new StackException("The routing measurement failed");
    }
    return Json.read(output);
  }
}
