package io.sifang.e2e.deploy;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Broker;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The services work with nothing but what the manifests give them, over TLS to both servers. */
class RenderedEnvironmentIT extends InProduction {
  @ParameterizedTest
  @ValueSource(strings = {"startupProbe", "readinessProbe", "livenessProbe"})
  void everyProbeIsAnswered(String kind) {
    for (Replica replica : production.replicas()) {
      assertThat(replica.probe(kind).expect(200).text("/status")).isEqualTo("UP");
    }
  }

  @Test
  void anOrderReachesItsWarehouse() throws Exception {
    String id =
        production.secondOrders.api(production.key("operator.admin")).place(Order.to(HANGZHOU));

    production.operator().awaitAccepted(id);
    assertThat(production.east.api(production.key("warehouse.east")).shipmentsOf(id)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {WUHAN, "湖南省长沙市芙蓉区五一大道389号", "河南省郑州市金水区花园路39号"})
  void aFifthWarehouseIsOnlyConfiguration(String address) throws Exception {
    Api central = production.central.api(production.key("warehouse.central"));
    String id = production.operator().place(Order.to(address));

    production.operator().awaitAccepted(id);
    assertThat(Json.each(central.shipmentsOf(id), "/region")).containsExactly("central");
    assertThat(production.east.api(production.key("warehouse.east")).shipmentsOf(id)).isEmpty();
  }

  @Test
  void replicasThatStartTogetherApplyEachMigrationOnce() throws Exception {
    try (Connection admin = production.servers.asAdministrator("order-service");
        Statement sql = admin.createStatement();
        ResultSet history =
            sql.executeQuery(
                "SELECT count(*), count(DISTINCT version) FILTER (WHERE success)"
                    + " FROM flyway_schema_history")) {
      history.next();
      assertThat(history.getInt(1)).isPositive().isEqualTo(history.getInt(2));
    }
    assertThat(production.orders.program().hasDied()).isFalse();
    assertThat(production.secondOrders.program().hasDied()).isFalse();
  }

  @Test
  void theConnectorsHeartbeatsTravelOverTlsToo() throws Exception {
    try (Broker broker = new Broker(production.brokerUrlOf("admin"))) {
      Broker.Queue heartbeats = broker.bindQueue("sifang.events", "warehouse.central.heartbeat");

      eventually().until(() -> !heartbeats.messages().isEmpty());
    }
  }

  @Test
  void metricsAreNotServedOnTheMainPort() throws Exception {
    assertThat(production.operator().get("/q/metrics").status()).isEqualTo(404);
  }
}
