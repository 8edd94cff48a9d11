package io.sifang.benchmark.throughput.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResponseTest {
  private final Response response = new Response();

  @ParameterizedTest
  @ValueSource(strings = {"content-length", "Content-Length"})
  void aResponseIsCompleteWithItsLastByteAndNoSooner(String header) {
    String text = "HTTP/1.1 201 Created\r\n" + header + ": 10\r\nX: 7\r\n\r\n杭州\r\n\r\n";
    for (byte next : text.getBytes(UTF_8)) {
      assertThat(response.isComplete()).isFalse();
      response.buffer().put(next);
    }

    assertThat(response.isComplete()).isTrue();
    assertThat(response.status()).isEqualTo(201);
    assertThat(response.body()).isEqualTo("杭州\r\n\r\n");
  }

  @Test
  void aResponseOfUnknownLengthIsAnErrorAndNotAGuess() {
    response.buffer().put("HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n".getBytes(UTF_8));

    assertThatThrownBy(response::isComplete).hasMessageContaining("must state its length");
  }
}
