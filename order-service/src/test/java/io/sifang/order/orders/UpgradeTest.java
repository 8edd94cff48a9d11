package io.sifang.order.orders;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.support.database.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Migrates stored orders, in a schema of its own. */
@QuarkusTest
@QuarkusTestResource(RealServers.class)
class UpgradeTest {
  @Inject Flyway flyway;
  @Inject Sql sql;

  @Test
  void ordersFromBeforeTheFilingKeepAllTheyHadAndAreFiled() {
    migrateTo("12");
    sql.update(
        """
        INSERT INTO upgrade.orders (id, placed_at, phone_key, zones_version, line_count, shop,
                                    recipient, address, items, reference, status, version)
        SELECT gen_random_uuid(), now(), 1, 1, 1, 'tea', '{"name":"张三"}', '{"text":"杭州"}', '[]', *
        FROM (VALUES ('1', 'ROUTED', 2), ('2', 'ROUTED', 3), ('3', 'ACCEPTED', 3),
                     ('4', 'ON_HOLD', 2)) stored
        """);
    List<String> before = ofEachOrder("to_jsonb(o)");

    migrateTo("15");

    assertThat(ofEachOrder("to_jsonb(o) - 'filed_under'")).isEqualTo(before);
    assertThat(ofEachOrder("filed_under"))
        .containsExactly("ACCEPTED", "ROUTED", "ACCEPTED", "ON_HOLD");
  }

  @AfterEach
  void dropTheSchema() {
    sql.update("DROP SCHEMA IF EXISTS upgrade CASCADE");
  }

  private void migrateTo(String version) {
    Flyway.configure()
        .configuration(flyway.getConfiguration())
        .schemas("upgrade")
        .target(version)
        .load()
        .migrate();
  }

  private List<String> ofEachOrder(String value) {
    return sql.query(
        "SELECT " + value + " FROM upgrade.orders o ORDER BY reference", row -> row.getString(1));
  }
}
