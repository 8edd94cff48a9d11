package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.RunScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The three ways to get Sifang. All start from one clone, so that it is built only once. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class ReleaseIT {
  @TempDir static Path directory;
  private static Shell shell;

  /** The repository has the checkout as it is now, committed or not, less what git ignores. */
  @BeforeAll
  static void cloneFromAUrl() throws Exception {
    shell = Shell.in(directory);
    shell.run(
        """
        git init -q --bare origin.git
        (
          export GIT_DIR=$PWD/origin.git GIT_WORK_TREE=$CHECKOUT
          git add --all
          git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test
        )
        git clone -q "file://$PWD/origin.git" clone
        """);
  }

  @Test
  void aCloneBuildsItselfAndRoutesAnOrder() throws Exception {
    routeAnOrderWith("clone/scripts/run", Map.of("SIFANG_SKIP_BUILD", "false"));
  }

  @Test
  void theArchiveRoutesAnOrderWithoutTheCheckoutOrMaven() throws Exception {
    shell.run(
        """
        clone/deploy/make-secrets clone/deploy/overlays/dev
        mkdir 'un packed' no-maven
        tar -xzf "$(clone/scripts/release)" -C 'un packed' --strip-components 1
        ln -s "$PWD/un packed/bin/sifang" sifang
        printf '#!/bin/sh\\nexit 1\\n' >no-maven/mvn && chmod +x no-maven/mvn
        mv clone away
        """);
    try {
      String bare = directory.resolve("no-maven").toString();
      routeAnOrderWith(
          "sifang", Map.of("PATH", bare + ":" + System.getenv("PATH"), "XDG_CACHE_HOME", bare));
    } finally {
      shell.run("mv away clone");
    }

    assertThat(shell.run("cd 'un packed' && find . -name secrets -o -name pom.xml")).isEmpty();
    assertThat(shell.run("ls 'un packed'")).contains("deploy", "compose.yaml", "LICENSE", "docs");
    JsonNode sbom = Json.parse(Files.readString(directory.resolve("un packed/sbom.cdx.json")));
    assertThat(Json.each(sbom.path("components").valueStream().toList(), "/name"))
        .contains("address-resolver", "quarkus-core", "amqp-client", "postgresql", "picocli")
        .doesNotContain("assertj-core", "jqwik");
  }

  /** Installs into a repository of its own, which takes other artifacts from the user's. */
  @Test
  void theTwoLibrariesAreOrdinaryMavenDependencies() throws Exception {
    String output =
        shell.run(
            """
            . clone/scripts/lib/packaged.sh
            maven=("$MAVEN" -B -q "-Dmaven.repo.local=$PWD/repository"
              "-Dmaven.repo.local.tail=$HOME/.m2/repository" "-Dsifang.version=$VERSION")
            "${maven[@]}" -f clone -pl common-model,address-resolver -am -Dmaven.test.skip install >&2
            cp -R "$CHECKOUT/e2e-tests/src/test/library-user" . && cd library-user
            "${maven[@]}" compile >&2
            ls target/lib
            "$1/bin/java" -cp 'target/classes:target/lib/*' example.Main
            """,
            System.getProperty("java.home"));

    assertThat(output).endsWith("330106 sifang.warehouse.east").doesNotContain("quarkus");
  }

  private static void routeAnOrderWith(String command, Map<String, String> variables)
      throws Exception {
    Path data = Files.createTempDirectory(directory, "data");
    // These JVMs live for seconds, so the optimising compiler would only slow their start.
    Map<String, String> quick = new HashMap<>(variables);
    quick.put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
    try (RunScript run =
        new RunScript(
            directory.resolve(command), quick, data, RunScript.freePorts(), List.of("--native"))) {
      Api orders = run.awaitReady().api("SIFANG_URL");
      String id = orders.place(Order.to(HANGZHOU));

      orders.awaitAccepted(id);
      assertThat(run.api("SIFANG_EAST_URL").shipmentsOf(id)).hasSize(1);
    }
  }
}
