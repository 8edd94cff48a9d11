package io.sifang.e2e.steering;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZonesIT extends Floor {
  private final Reply original = sifang.operator().get("/zones").expect(200);

  @AfterEach
  void restore() {
    put(original.json(), "*").expect(200);
  }

  @Test
  void aNewZoneTakesMacaoAndFreesWhatWasHeldForIt() {
    String id = sifang.shop().place(Order.to("澳门特别行政区新马路18号"));
    assertThat(sifang.shop().order(id).text("/hold/reason")).isEqualTo("OUTSIDE_COVERAGE");

    JsonNode zones = with("{\"country\":\"MO\",\"region\":\"south\"}");
    sifang.operator().call("PUT", "/zones", zones).join().expectProblem(428);
    Reply replaced = put(zones, original.header("ETag")).expect(200);
    put(zones, original.header("ETag")).expectProblem(412);

    awaitShipments(id, "south:ACCEPTED");
    assertThat(history(id, "zonesVersion"))
        .containsSubsequence(original.text("/version"), replaced.text("/version"));
  }

  @Test
  void aSimulationCountsWhatWouldMoveAndStoresNothing() {
    accepted(Order.to(Order.HANGZHOU));
    accepted(Order.to(Order.BEIJING));

    Reply result =
        sifang
            .operator()
            .post("/zones/simulate?orders=2", with("{\"division\":\"3301\",\"region\":\"west\"}"))
            .expect(200);

    assertThat(result.json().path("moves"))
        .isEqualTo(Json.parse("[{\"from\":\"east\",\"to\":\"west\",\"orders\":1}]"));
    assertThat(result.json().path("meanKilometresChange").asDouble()).isBetween(650.0, 730.0);
    assertThat(sifang.operator().get("/zones").json()).isEqualTo(original.json());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"division":"99","region":"east"}                | /division
          {"division":"3301","region":"mars"}              | /region
          {"country":"Japan","region":"east"}              | /country
          {"division":"330000","region":"west"}            | ''
          {"division":"81","country":"HK","region":"east"} | ''
          """)
  void aWrongZoneIsNamed(String zone, String field) {
    put(with(zone), "*").expectInvalid("/zones/" + original.list("/zones").size() + field);
  }

  private JsonNode with(String zone) {
    JsonNode zones = original.json().deepCopy();
    ((ArrayNode) zones.path("zones")).add(Json.parse(zone));
    return zones;
  }

  private static Reply put(JsonNode zones, String ifMatch) {
    return sifang.operator().call("PUT", "/zones", zones, "If-Match", ifMatch).join();
  }
}
