package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Sifang.CHECKOUT;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs commands as an operator would type them, with the deployment tools at hand. */
record Shell(Path directory, Map<String, String> variables) {
  private static final String PRELUDE =
      """
      set -euo pipefail
      . "$CHECKOUT/scripts/lib/tools.sh"
      . "$CHECKOUT/scripts/lib/deploy-tools.sh"
      need_deploy_tools
      """;

  static Shell in(Path directory) {
    return new Shell(directory, Map.of("CHECKOUT", CHECKOUT.toString()));
  }

  Shell with(String name, Object value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value.toString());
    return new Shell(directory, more);
  }

  /** Gives the standard output of a script that must succeed. The arguments are $1 and so on. */
  String run(String script, Object... arguments) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of("bash", "-c", PRELUDE + script, "bash"));
    List.of(arguments).forEach(argument -> words.add(argument.toString()));
    Path out = Files.createTempFile("sifang", ".out");
    Path err = Files.createTempFile("sifang", ".err");
    ProcessBuilder builder = new ProcessBuilder(words).directory(directory.toFile());
    builder.environment().putAll(variables);
    builder.redirectInput(new File("/dev/null"));
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertThat(process.waitFor(15, MINUTES) && process.exitValue() == 0)
          .withFailMessage("%s failed:%n%s%s", script, Files.readString(out), Files.readString(err))
          .isTrue();
      return Files.readString(out).strip();
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Copies deploy/ and compose.yaml here, without any secrets that were made in the checkout. */
  Shell withDeployment() throws IOException, InterruptedException {
    run("tar -cf - -C \"$CHECKOUT\" --exclude secrets deploy compose.yaml | tar -xf -");
    return this;
  }
}
