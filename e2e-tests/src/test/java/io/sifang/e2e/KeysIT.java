package io.sifang.e2e;

import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class KeysIT extends OnTheSharedStack {
  static final List<String> REGIONS = Service.REGIONS;
  static final List<String> SERVICES =
      Stream.concat(Stream.of(Service.ORDERS), REGIONS.stream().map(Service::nameOfWarehouse))
          .toList();

  @Test
  void oneShopCannotSeeAnothersOrders() {
    Order order = Order.to(HANGZHOU);
    String id = sifang.shop().place(order);
    Api rival = sifang.shop("rival");

    rival.get("/orders/" + id).expectProblem(404);
    rival.get("/orders/" + id + "/history").expectProblem(404);
    assertThat(rival.all("/orders?reference=" + order.reference())).isEmpty();
    assertThat(Json.each(rival.all("/orders"), "/id")).doesNotContain(id);
    assertThat(sifang.operator().order(id).text("/reference")).isEqualTo(order.reference());
  }

  @Test
  void eachShopAndTheOperatorHaveReferencesOfTheirOwn() {
    Order order = Order.to(HANGZHOU);

    Stream<Api> callers = Stream.of(sifang.shop(), sifang.shop("rival"), sifang.operator());

    assertThat(callers.map(caller -> caller.place(order))).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @FieldSource("SERVICES")
  void aMissingOrWrongKeyIsTurnedAway(String service) {
    Api api = sifang.operatorAt(service);
    String list = service.equals(Service.ORDERS) ? "/orders" : "/shipments";

    api.get(list).expect(200);
    api.withKey("not-a-key").get(list).expectProblem(401);
    assertThat(api.withKey(null).get(list).expectProblem(401).header("WWW-Authenticate"))
        .startsWith("Bearer");
  }

  @ParameterizedTest
  @FieldSource("SERVICES")
  void healthAndTheApiDescriptionNeedNoKey(String service) {
    Api stranger = sifang.operatorAt(service).withKey(null);

    assertThat(stranger.get("/q/health/live").expect(200).text("/status")).isEqualTo("UP");
    assertThat(stranger.get("/q/health/ready").expect(200).text("/status")).isEqualTo("UP");
    assertThat(stranger.get("/q/openapi?format=json").expect(200).json().path("paths").fieldNames())
        .toIterable()
        .contains(service.equals(Service.ORDERS) ? "/orders" : "/shipments");
    assertThat(stranger.get("/q/swagger-ui/").expect(200).header("Content-Type")).contains("html");
  }

  @ParameterizedTest
  @FieldSource("REGIONS")
  void aWarehousesKeyOpensThatWarehouseAlone(String region) {
    String key = sifang.warehouse(region).key();

    for (String other : REGIONS) {
      sifang
          .warehouse(other)
          .withKey(key)
          .get("/shipments")
          .expect(other.equals(region) ? 200 : 403);
    }
    sifang.shop().withKey(key).get("/orders").expectProblem(403);
    sifang.shop().withKey(key).post("/orders", Order.to(HANGZHOU)).expectProblem(403);
  }

  @ParameterizedTest
  @FieldSource("REGIONS")
  void aShopsKeyOpensNoWarehouse(String region) {
    sifang.warehouse(region).withKey(sifang.shop().key()).get("/shipments").expectProblem(403);
  }

  @Test
  void parkedMessagesAreTheOperatorsAlone() {
    sifang.shop().get("/parked").expectProblem(403);
  }

  @Test
  void anOrderWithoutAKeyIsNotStored() {
    Order order = Order.to(HANGZHOU);

    sifang.shop().withKey(null).post("/orders", order).expectProblem(401);

    assertThat(sifang.operator().all("/orders?reference=" + order.reference())).isEmpty();
  }

  @Test
  void logsHoldNoKeyAndNoPersonalData() throws IOException {
    sifang.shop().awaitAccepted(sifang.shop().place(Order.to(HANGZHOU)));
    sifang.shop().post("/orders", Order.to(HANGZHOU).with("/recipient", "张三")).expect(422);

    for (Program program : sifang.stack().programs()) {
      assertThat(Files.readString(program.log()))
          .as(program.name())
          .doesNotContain("张三", "13800000000", "文三路", sifang.shop().key(), sifang.operator().key());
    }
  }
}
