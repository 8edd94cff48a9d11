package io.sifang.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.Socket;

/** A call to the service under test that is sent piece by piece, as no HTTP client would. */
public final class RawCall implements AutoCloseable {
  public static final String CHUNKED = "Transfer-Encoding: chunked";
  private static final int TIMEOUT_MILLIS = 10_000;

  private final Socket socket;
  private final BufferedReader answer;

  /** Sends the head, such as {@code "POST /orders"}, with JSON as its content type. */
  public RawCall(String call, String... headers) {
    try {
      socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port);
      socket.setSoTimeout(TIMEOUT_MILLIS);
      socket.setTcpNoDelay(true);
      answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    send(
        "%s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n%s\r\n\r\n"
            .formatted(call, String.join("\r\n", headers)));
  }

  /** The header for the key of a holder, such as {@code shop:tea}. */
  public static String keyOf(String holder) {
    return "Authorization: Bearer " + holder;
  }

  public static String lengthOf(String body) {
    return "Content-Length: " + body.getBytes(UTF_8).length;
  }

  public RawCall send(String text) {
    try {
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An empty chunk ends the body. */
  public RawCall sendChunk(String text) {
    return send("%x\r\n%s\r\n".formatted(text.getBytes(UTF_8).length, text));
  }

  public boolean isAnswered() {
    try {
      return answer.ready();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the answer. */
  public int status() {
    try {
      answer.mark(1024);
      String line = answer.readLine();
      answer.reset();
      return Integer.parseInt(line.split(" ", -1)[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails unless the service closes the connection. */
  public void awaitClose() throws IOException {
    answer.transferTo(Writer.nullWriter());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
