package io.sifang.order.directory;

import static io.sifang.testing.RealServers.asOperator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.message.AccessRevoked;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class RevocationNoticesTest {
  @Test
  void aRevocationTakesTheQueueInWhichNoOrderWaits() throws IOException {
    try (BrokerTap tap = new BrokerTap()) {
      List<String> heard = new CopyOnWriteArrayList<>();
      String queue = tap.channel().queueDeclare().getQueue();
      tap.channel()
          .queueBind(queue, BrokerNames.REQUESTS, BrokerNames.stockCheckKeyOf(new Region("east")));
      tap.channel()
          .basicConsume(
              queue, true, (tag, sent) -> heard.add(new String(sent.getBody(), UTF_8)), tag -> {});
      String id =
          asOperator()
              .contentType("application/json")
              .body(Map.of("role", "warehouse", "name", "east"))
              .post("/keys")
              .then()
              .statusCode(201)
              .extract()
              .path("id");

      asOperator().delete("/keys/" + id).then().statusCode(204);

      await()
          .until(
              () ->
                  heard.stream()
                      .anyMatch(body -> body.contains(AccessRevoked.TYPE) && body.contains(id)));
    }
  }
}
