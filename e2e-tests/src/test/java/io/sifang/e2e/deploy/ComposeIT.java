package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.BEIJING;
import static io.sifang.e2e.support.Order.CHENGDU;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static io.sifang.e2e.support.Order.SHENZHEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Sifang;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Ports;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The images and compose.yaml. */
class ComposeIT {
  private static final Map<String, String> ADDRESSES =
      Map.of("east", HANGZHOU, "north", BEIJING, "south", SHENZHEN, "west", CHENGDU);

  /** Where the servers' images were made locally, there is no registry to take a base from. */
  private static final String BUILD =
      """
      set -- --tag "$SIFANG_TAG"
      if [[ ${SIFANG_RABBITMQ_IMAGE:-} = sifang-ci/* ]]; then
        set -- "$@" --base "$("$CHECKOUT/.ci/java-image" "$SIFANG_RABBITMQ_IMAGE")"
      fi
      SIFANG_SKIP_BUILD=true "$CHECKOUT/scripts/images" "$@"
      """;

  private static final String REMOVE =
      """
      docker-compose logs --no-color >compose.log || true
      docker-compose down --volumes --timeout 0
      docker image rm $(docker image ls --format '{{.Repository}}:{{.Tag}}' "localhost/sifang/*:$SIFANG_TAG")
      """;

  private static final String RESTART_AFTER =
      """
      docker-compose stop --timeout 0 postgres >&2
      docker-compose run --rm -T -w /var/lib/postgresql/data --entrypoint sh postgres -c "$1" >&2
      docker-compose up --wait postgres >&2
      """;

  private static final String HOME =
      """
      docker-compose exec -T postgres sh -c \\
        'PGPASSWORD=$POSTGRES_PASSWORD psql -At -h 127.0.0.1 -U postgres order-service -c "SELECT database_home()"'
      """;

  private Shell shell;

  @BeforeEach
  void followTheManual() throws Exception {
    // Under the checkout, which an engine in a virtual machine can mount files from.
    Path directory = Files.createDirectories(Path.of("target/compose")).toAbsolutePath();
    String unique = "test-" + ProcessHandle.current().pid();
    shell =
        Shell.in(directory)
            .withDeployment()
            .with("COMPOSE_PROJECT_NAME", "sifang-" + unique)
            .with("SIFANG_TAG", unique)
            .with("SIFANG_PORT", Ports.free());
    for (String region : Service.REGIONS) {
      shell = shell.with(portOf(region), Ports.free());
    }
    shell.run("deploy/make-secrets deploy/compose shop:tea");
  }

  @Test
  void ordersPassThroughContainersOfTheBuiltImages() throws Exception {
    assumeTrue(shell.run("if engine_answers; then echo yes; fi").equals("yes"), "Needs an engine");
    assertThat(shell.run(BUILD)).hasLineCount(5);
    try {
      shell.run("docker-compose up --wait --wait-timeout 600");

      Api shop = api("SIFANG_PORT", "shop.tea");
      for (String region : Service.REGIONS) {
        String id = shop.place(Order.to(ADDRESSES.get(region)));
        shop.awaitAccepted(id);
        assertThat(api(portOf(region), "warehouse." + region).shipmentsOf(id)).hasSize(1);
      }
      assertThat(shell.run("docker-compose exec -T order-service id -u")).isEqualTo("10001");
      assertTheManualsBackupRestores(shop);
      assertOnlyACopiedVolumeCountsAsRestored();
    } finally {
      shell.run(REMOVE);
    }
  }

  private void assertTheManualsBackupRestores(Api shop) throws Exception {
    String manual = Files.readString(Sifang.CHECKOUT.resolve("docs/backups.md"));
    List<String> blocks =
        Pattern.compile("(?s)```sh\n(.*?)```")
            .matcher(manual.substring(manual.indexOf("## With Compose")))
            .results()
            .map(block -> block.group(1).replace("docker compose", "docker-compose"))
            .toList();
    List<JsonNode> before = shop.all("/orders");

    assertThat(shell.run("rm -rf backup-*\n" + blocks.get(0) + blocks.get(1)))
        .doesNotContain("FAILED");
    shell.run("docker-compose down --volumes --timeout 0 && rm -r deploy/compose/secrets");
    // Every database is restored, but one warehouse shows what all would do at their start.
    String restore = blocks.get(2).replace("up --wait", "up --wait order-service warehouse-east");
    assertThat(shell.run("BACKUP=$(echo backup-*)\n" + blocks.get(0) + restore))
        .doesNotContain("FAILED");

    eventually().until(() -> shop.get("/orders").status() == 200);
    assertThat(Json.each(shop.all("/orders"), "/id")).isEqualTo(Json.each(before, "/id"));
    Api east = api(portOf("east"), "warehouse.east");
    eventually().until(() -> east.get("/desk").text("/state").equals("UNWITNESSED"));
  }

  /** A service takes a change of its database's home for a restore, as the dumps have shown. */
  private void assertOnlyACopiedVolumeCountsAsRestored() throws Exception {
    shell.run("docker-compose stop --timeout 0 order-service warehouse-east");
    String home = shell.run(HOME);

    assertThat(shell.run(RESTART_AFTER + HOME, "chown -R postgres .")).isEqualTo(home);
    assertThat(shell.run(RESTART_AFTER + HOME, "tar -cf /tmp/copy . && tar -xf /tmp/copy"))
        .startsWith(home + "/");
  }

  @Test
  void theMonitoringProfileFindsItsFilesAndScrapesEveryService() throws Exception {
    JsonNode services =
        Manifests.parse(shell.run("docker-compose --profile monitoring config"))
            .objects()
            .get(0)
            .path("services");

    assertThat(services.fieldNames()).toIterable().contains("prometheus", "grafana");
    assertThat(services.findValuesAsText("source"))
        .filteredOn(source -> source.startsWith("/"))
        .isNotEmpty()
        .allSatisfy(source -> assertThat(Path.of(source)).exists());
    assertThat(shell.run("cat deploy/monitoring/prometheus.yml"))
        .contains(
            services
                .propertyStream()
                .filter(it -> it.getValue().path("image").asText().contains("sifang/"))
                .map(it -> it.getKey() + ":9000")
                .toList());
  }

  private static String portOf(String region) {
    return "SIFANG_" + region.toUpperCase(Locale.ROOT) + "_PORT";
  }

  private Api api(String portVariable, String holder) throws Exception {
    return new Api(
        URI.create("http://127.0.0.1:" + shell.variables().get(portVariable)),
        shell.run("cat deploy/compose/secrets/keys/$1", holder));
  }
}
