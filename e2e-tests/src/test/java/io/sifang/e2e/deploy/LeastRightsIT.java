package io.sifang.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That the rights are enough is shown by the other tests in production. Here is where they end. */
class LeastRightsIT extends InProduction {
  @ParameterizedTest
  @CsvSource({
    "warehouse-east, sifang.warehouse.central",
    "warehouse-east, sifang.order-service",
    "warehouse-east, sifang.parked",
    "order-service, sifang.warehouse.east",
    "autoscaler, sifang.warehouse.east"
  })
  void nobodyReadsAnothersQueue(String user, String queue) throws Exception {
    try (Connection connection = brokerAs(user)) {
      assertThatThrownBy(() -> connection.createChannel().basicGet(queue, false))
          .hasStackTraceContaining("ACCESS_REFUSED");
    }
  }

  @ParameterizedTest
  @CsvSource({"sifang.orders, central", "'', sifang.warehouse.central"})
  void aWarehouseCannotSendRequests(String exchange, String key) throws Exception {
    try (Connection connection = brokerAs("warehouse-east")) {
      Channel channel = connection.createChannel();
      channel.confirmSelect();
      channel.basicPublish(exchange, key, null, new byte[0]);

      assertThatThrownBy(channel::waitForConfirms).hasStackTraceContaining("ACCESS_REFUSED");
    }
  }

  @Test
  void theAutoscalerLearnsTheLengthOfEachQueueThatItIsToWatch() throws Exception {
    try (Connection connection = brokerAs("autoscaler")) {
      Channel channel = connection.createChannel();
      for (JsonNode scaler : production.manifests.all("ScaledObject")) {
        String queue = scaler.findValue("queueName").asText();

        assertThat(channel.queueDeclarePassive(queue).getQueue())
            .isEqualTo("sifang." + Manifests.nameOf(scaler).replace('-', '.'));
      }
    }
  }

  @Test
  void aRoleOpensOnlyItsOwnDatabaseAndOnlyOverTls() throws Exception {
    openAsEast("warehouse-east?sslmode=require");

    assertThatThrownBy(() -> openAsEast("order-service?sslmode=require"))
        .hasMessageContaining("pg_hba.conf rejects");
    assertThatThrownBy(() -> openAsEast("warehouse-east?sslmode=disable"))
        .hasMessageContaining("pg_hba.conf rejects");
  }

  private static void openAsEast(String database) throws Exception {
    DriverManager.getConnection(
            "jdbc:postgresql://127.0.0.1:" + production.servers.postgresPort() + "/" + database,
            "warehouse-east",
            production.secret("passwords/warehouse-east.database"))
        .close();
  }

  private static Connection brokerAs(String user) throws Exception {
    ConnectionFactory factory = new ConnectionFactory();
    factory.setUri(production.brokerUrlOf(user));
    return factory.newConnection();
  }
}
