package io.sifang.warehouse;

import static io.sifang.testing.RealServers.asWarehouse;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class EastSmokeTest {
  @Test
  void startsAsTheWarehouseOfItsOwnRegion() {
    asWarehouse("east").get("/shipments").then().statusCode(200);
    asWarehouse("west").get("/shipments").then().statusCode(403);
  }
}
