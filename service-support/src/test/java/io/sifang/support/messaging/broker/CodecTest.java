package io.sifang.support.messaging.broker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import io.sifang.model.Region;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Report;
import io.sifang.model.message.Request;
import io.sifang.support.json.ModelJson;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodecTest {
  private static final Instant NOW = Instant.parse("2026-03-01T08:00:00Z");
  private static final Heartbeat HEARTBEAT =
      new Heartbeat(new Region("east"), 7, NOW, null, false, null);

  private final ObjectMapper mapper = mapper();
  private final Codec codec = new Codec(mapper, Clock.fixed(NOW, ZoneOffset.UTC));

  @Test
  void aMessageTravelsAsACloudEventAndComesBackTheSame() throws IOException {
    Envelope envelope = codec.encode(HEARTBEAT);

    JsonNode event = mapper.readTree(envelope.body());
    assertThat(envelope.exchange()).isEqualTo("sifang.events");
    assertThat(envelope.routingKey()).isEqualTo("warehouse.east.heartbeat");
    assertThat(event.path("specversion").asText()).isEqualTo("1.0");
    assertThat(event.path("time").asText()).isEqualTo("2026-03-01T08:00:00Z");
    assertThat(codec.decode(envelope.body(), Report.class)).isEqualTo(HEARTBEAT);
  }

  @Test
  void fieldsMayComeInAnyOrderAndThoseOfALaterVersionArePassedOver() {
    String event =
        """
        {"extension": {"type": "decoy"},
         "data": {"mood": 1, "warehouse": "east", "latestEventNumber": 7, "at": "%s"},
         "type": "io.sifang.warehouse.heartbeat"}
        """
            .formatted(NOW);

    assertThat(codec.decode(event.getBytes(UTF_8), Report.class)).isEqualTo(HEARTBEAT);
  }

  @Test
  void aMessageForAnotherQueueIsUnprocessable() {
    byte[] body = codec.encode(HEARTBEAT).body();

    assertThatThrownBy(() -> codec.decode(body, Request.class))
        .isInstanceOf(Unprocessable.class)
        .hasMessage("its type is not one that this queue takes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                   | it has no type
          张三                                                 | it is not JSON
          ["张三"]                                             | it has no type
          {"type": "张三"}                                     | its type is not one
          {"type": "%s"}                                       | it has no data
          {"type": "%s", "data": null}                         | it has no data
          {"type": "%s", "data": {"at"                         | it is not JSON
          {"type": "%s", "data": "张三"}                       | /data cannot be read
          {"type": "%s", "data": {}}                           | warehouse is missing
          {"type": "%s", "data": {"warehouse": "张三"}}        | /data/warehouse is not valid
          {"type": "%s", "data": {"at": "张三"}}               | /data/at cannot be read
          {"type": "%s", "data": {"latestEventNumber": 1.5}}   | /data/latestEventNumber cannot
          """)
  void whatCannotBeReadIsGivenACauseThatQuotesNoneOfIt(String body, String cause) {
    byte[] bytes = body.replace("%s", Heartbeat.TYPE).getBytes(UTF_8);

    assertThatThrownBy(() -> codec.decode(bytes, Report.class))
        .isInstanceOf(Unprocessable.class)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("张三");
  }

  private static ObjectMapper mapper() {
    ObjectMapper mapper = new ObjectMapper().findAndRegisterModules();
    new ModelJson().customize(mapper.disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS));
    return mapper;
  }
}
