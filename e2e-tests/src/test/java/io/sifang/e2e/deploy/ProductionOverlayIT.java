package io.sifang.e2e.deploy;

import static io.sifang.e2e.deploy.Manifests.texts;
import static io.sifang.e2e.support.Sifang.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Json;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the operators and their servers demand of the manifests, beyond their schemas. */
class ProductionOverlayIT {
  private static final long MIB = 1 << 20;

  @TempDir static Path directory;
  private static Shell shell;
  private static Manifests overlay;

  @BeforeAll
  static void render() throws Exception {
    shell = Shell.in(directory).withDeployment();
    overlay = Manifests.of("fifth-warehouse", shell);
  }

  @Test
  void theBrokerIsNewEnoughForTheOperatorsStartupProbe() {
    String image = overlay.get("RabbitmqCluster", "rabbitmq").at("/spec/image").asText();

    assertThat(image).matches("rabbitmq:[0-9.]+-management");
    assertThat(Runtime.Version.parse(image.replaceAll("[^0-9.]", "")))
        .isGreaterThanOrEqualTo(Runtime.Version.parse("4.3"));
  }

  @Test
  void theAutoscalerHasARightOnEachQueueThatLetsItNeitherConsumeNorDelete() {
    JsonNode rights =
        Json.parse(overlay.secret("rabbitmq-definitions").get("definitions.json"))
            .path("permissions")
            .valueStream()
            .filter(it -> it.path("user").asText().equals("autoscaler"))
            .findFirst()
            .orElseThrow();
    String write = rights.path("write").asText();

    assertThat(Json.each(overlay.all("ScaledObject"), "/spec/triggers/0/metadata/queueName"))
        .hasSize(5)
        .allMatch(queue -> queue.matches(write));
    assertThat(List.of("amq.default", "sifang.orders", "sifang.events"))
        .noneMatch(exchange -> exchange.matches(write));
    assertThat(texts(rights)).containsEntry("read", "^$").containsEntry("configure", "^$");
  }

  @Test
  void aFailoverPromotesOnlyAStandbyThatHasEveryCommit() {
    JsonNode synchronous = overlay.get("Cluster", "postgres").at("/spec/postgresql/synchronous");

    assertThat(synchronous.path("failoverQuorum").asBoolean()).isTrue();
    assertThat(synchronous.path("dataDurability").asText("required")).isEqualTo("required");
  }

  @Test
  void theBrokersMemoryHoldsItsLogInProductionAndInDevelopment() throws Exception {
    JsonNode cluster = overlay.get("RabbitmqCluster", "rabbitmq").path("spec");
    assertMemoryHoldsTheLog(cluster.at("/rabbitmq/additionalConfig"), cluster);

    Manifests dev = Manifests.of("dev", shell);
    JsonNode pod = dev.get("StatefulSet", "rabbitmq").at("/spec/template/spec");
    JsonNode files = dev.get("ConfigMap", pod.findValue("configMap").path("name").asText());
    assertMemoryHoldsTheLog(files.at("/data/definitions.conf"), pod.at("/containers/0"));
  }

  private static void assertMemoryHoldsTheLog(JsonNode configuration, JsonNode container)
      throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(configuration.asText()));
    assertThat(settings).containsKey("vm_memory_high_watermark.absolute");
    long threshold = bytesOf(settings.getProperty("vm_memory_high_watermark.absolute"));
    long log = bytesOf(settings.getProperty("raft.wal_max_size_bytes", "512Mi"));
    long limit = bytesOf(container.at("/resources/limits/memory").asText());

    assertThat(threshold).isBetween(4 * log, limit * 7 / 10);
  }

  private static long bytesOf(String size) {
    long unit = Map.of("", 1L, "Mi", MIB, "Gi", 1024 * MIB).get(size.replaceAll("\\d|B", ""));
    return unit * Long.parseLong(size.replaceAll("\\D", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"proxy-read-timeout", "proxy-send-timeout"})
  void theIngressWaitsForALongImport(String timeout) {
    JsonNode annotations = overlay.get("Ingress", "sifang").at("/metadata/annotations");

    assertThat(annotations.path("nginx.ingress.kubernetes.io/" + timeout).asInt(60))
        .isGreaterThanOrEqualTo(600);
  }

  @Test
  void aLoadBalancerThatIsNoPodReachesTheMainPortsAndTheCertificateChallenges() {
    List<JsonNode> open =
        overlay.all("NetworkPolicy").stream()
            .map(policy -> policy.path("spec"))
            .filter(spec -> spec.path("ingress").findValue("ipBlock") != null)
            .toList();

    assertThat(open)
        .map(spec -> spec.at("/podSelector/matchLabels").fieldNames().next())
        .containsExactlyInAnyOrder(
            "app.kubernetes.io/part-of", "acme.cert-manager.io/http01-solver");
    assertThat(open)
        .flatMap(spec -> spec.findValuesAsText("port"))
        .containsExactlyInAnyOrder("http", "8089");
    assertThat(open)
        .flatMap(spec -> spec.findValuesAsText("cidr"))
        .noneMatch(it -> it.endsWith("/0"));
  }

  @Test
  void theDatabaseIsScrapedAndFailedBackupsRaiseAlerts() throws Exception {
    Manifests monitoring = Manifests.parse(shell.run("deploy/monitoring/for-prometheus-operator"));

    assertThat(texts(monitoring.get("PodMonitor", "postgres").at("/spec/selector/matchLabels")))
        .containsEntry("cnpg.io/cluster", "postgres");
    List<String> alerts = monitoring.get("PrometheusRule", "backups").findValuesAsText("alert");
    String tests = "deploy/monitoring/backup-alerts.test.yaml";
    assertThat(shell.run("promtool test rules \"$1\"", tests)).contains("SUCCESS");
    JsonNode cases = Manifests.parse(Files.readString(directory.resolve(tests))).objects().get(0);
    assertThat(cases.findValuesAsText("alertname")).hasSameElementsAs(alerts);
    assertThat(Files.readAllLines(CHECKOUT.resolve("docs/runbook.md")))
        .containsAll(alerts.stream().map(alert -> "### " + alert).toList());
  }
}
