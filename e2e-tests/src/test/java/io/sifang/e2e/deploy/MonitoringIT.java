package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Sifang.CHECKOUT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The alert rules and the dashboard. */
class MonitoringIT extends InProduction {
  private static final Path MONITORING = CHECKOUT.resolve("deploy/monitoring");

  @Test
  void theAlertsPassTheirUnitTestsAndPrometheusAcceptsItsSettings() throws Exception {
    assertThat(Shell.in(MONITORING).run("promtool test rules alerts.test.yaml"))
        .contains("SUCCESS");
    assertThat(Shell.in(MONITORING).run("promtool check config prometheus.yml"))
        .contains("SUCCESS");
  }

  @Test
  void everyAlertHasAUnitTestAndARunbookEntry() throws IOException {
    List<String> alerts = read("alerts.yaml").findValuesAsText("alert");

    assertThat(read("alerts.test.yaml").findValuesAsText("alertname")).hasSameElementsAs(alerts);
    assertThat(Files.readAllLines(CHECKOUT.resolve("docs/runbook.md")))
        .containsAll(alerts.stream().map(alert -> "### " + alert).toList());
  }

  @Test
  void theDashboardsQueriesAreValid(@TempDir Path directory) throws Exception {
    List<Map<String, String>> rules =
        queriesOf("dashboard.json").map(it -> Map.of("record", "panel", "expr", it)).toList();
    Object groups = Map.of("groups", List.of(Map.of("name", "dashboard", "rules", rules)));
    Files.writeString(directory.resolve("rules.json"), Json.of(groups).toString());

    assertThat(Shell.in(directory).run("promtool check rules --lint none rules.json"))
        .contains(rules.size() + " rules found");
  }

  @Test
  void everyQueryNamesMetricsAndLabelsThatTheServicesExport() throws Exception {
    production.operator().place(Order.to("无名巷7号"));
    production.operator().awaitAccepted(production.operator().place(Order.to(WUHAN)));
    List<String> queries =
        Stream.concat(queriesOf("dashboard.json"), queriesOf("alerts.yaml")).toList();

    eventually()
        .untilAsserted(
            () -> {
              Exports exports = new Exports(production.replicas().stream().map(Replica::metrics));
              assertThat(queries)
                  .allSatisfy(it -> assertThat(exports.lackFor(it)).as(it).isEmpty());
              assertThat(exports.lackFor("sum by (colour) (sifang_orders_total) / sifang_nothing"))
                  .containsExactlyInAnyOrder("sifang_orders_total by colour", "sifang_nothing");
            });
  }

  @Test
  void aCallThatIsRefusedAheadOfRoutingPutsNoIdInTheMetrics() throws IOException {
    String id = UUID.randomUUID().toString();
    var tooLarge = BodyPublishers.ofString(" ".repeat((1 << 20) + 1));

    production.operator().post("/orders/" + id + "/cancel", tooLarge).join().expectProblem(413);

    String metrics = eventually().until(this::allMetrics, all -> all.contains("status=\"413\""));
    assertThat(metrics).doesNotContain(id);
  }

  private String allMetrics() {
    return production.replicas().stream().map(Replica::metrics).collect(joining());
  }

  private static Stream<String> queriesOf(String file) throws IOException {
    return read(file).findValuesAsText("expr").stream()
        .map(query -> query.replace("$__rate_interval", "1m"));
  }

  private static JsonNode read(String file) throws IOException {
    return Manifests.parse(Files.readString(MONITORING.resolve(file))).objects().get(0);
  }
}
