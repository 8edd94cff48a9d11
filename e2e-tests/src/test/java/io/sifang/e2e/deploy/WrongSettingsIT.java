package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Eventually.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** One setting of a warehouse is spoiled at a time. All start at once, to save time. */
class WrongSettingsIT extends InProduction {
  private static final String URL = "QUARKUS_DATASOURCE_JDBC_URL";

  @TestFactory
  List<DynamicTest> theStartStopsWithAMessageThatNamesTheSetting() throws IOException {
    return List.of(
        spoil(URL, url -> null, "quarkus.datasource.jdbc.url"),
        spoil(URL, url -> url.replace("postgres-rw", "other-postgres"), URL, "not be verified"),
        spoil("QUARKUS_DATASOURCE_PASSWORD", it -> "wrong", "QUARKUS_DATASOURCE_PASSWORD"),
        spoil("RABBITMQ_HOST", host -> "other-rabbitmq", "RABBITMQ_HOST", "other-rabbitmq"),
        spoil("RABBITMQ_CA_FILE", it -> it.replace("rabbitmq", "postgres"), "RABBITMQ_CA_FILE"),
        spoil("RABBITMQ_PORT", port -> "tcp://rabbitmq:" + port, "RABBITMQ_PORT"),
        spoil("RABBITMQ_PASSWORD", it -> "wrong", "RABBITMQ_PASSWORD"));
  }

  @Test
  void aWarehouseDoesNotStartOnAnotherRegionsDatabase() throws IOException {
    Replica north =
        production.start(
            "warehouse-east", settings -> settings.put("SIFANG_WAREHOUSE_REGION", "north"));

    patiently().until(() -> north.program().hasDied() || north.program().isReady());

    assertThat(north.program().hasDied()).as("the service has stopped").isTrue();
    assertThat(north.log()).contains("belongs to the warehouse east", "SIFANG_WAREHOUSE_REGION");
  }

  private static DynamicTest spoil(String variable, UnaryOperator<String> how, String... words)
      throws IOException {
    Replica replica =
        production.start(
            "warehouse-west", settings -> settings.compute(variable, (k, v) -> how.apply(v)));
    return dynamicTest(
        variable + ": " + words[words.length - 1],
        () -> {
          patiently().until(() -> replica.program().hasDied() || replica.program().isReady());

          assertThat(replica.program().hasDied()).as("the service has stopped").isTrue();
          assertThat(replica.log())
              .contains(words)
              .doesNotContain(production.secret("passwords/warehouse-west.database"))
              .doesNotContain(production.secret("passwords/warehouse-west.broker"));
        });
  }
}
