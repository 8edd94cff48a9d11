package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Reply;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.SubmissionPublisher;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each wait of a call has its own limit. These calls wait several times over. */
class DeadlineIT extends OnTheBreakableStack {
  private static final String TOO_LONG = "The call took too long";

  @Test
  void aCallThatWasAnsweredWith503DoesNotTakeEffectLater() throws SQLException, IOException {
    String id = place();
    assertArrivesOnce(id);
    long errorsSoFar = orders.logLinesWith(" ERROR ");

    try (Connection board = orders.holding("SELECT FROM board FOR UPDATE")) {
      CompletableFuture<Reply> cancel;
      try (Connection order = locking(id)) {
        cancel = cancel(id);
        eventually().until(() -> cancel.isDone() || orders.waitsFor(order, Duration.ofSeconds(2)));
      }
      Reply reply = cancel.join().expectProblem(503);
      assertThat(reply.text("/detail")).startsWith(TOO_LONG);
      assertThat(reply.header("Retry-After")).isEqualTo("1");
    }

    // The lock comes free once the call's transaction has ended, one way or the other.
    locking(id).close();
    assertThat(shop.get("/orders/" + id + "/history").json().toString()).doesNotContain("CANCEL");
    assertThat(shop.get("/orders/" + id).text("/status")).isEqualTo("ACCEPTED");
    assertThat(orders.logLinesWith(" ERROR ")).isEqualTo(errorsSoFar);
  }

  @Test
  void callsThatWaitForAThreadAreRefusedToo() throws SQLException, IOException {
    String id = place();
    assertArrivesOnce(id);
    long errorsSoFar = orders.logLinesWith(" ERROR ");

    try (Connection order = locking(id)) {
      List<CompletableFuture<Reply>> calls = Stream.generate(() -> cancel(id)).limit(400).toList();

      assertThat(calls)
          .extracting(call -> call.join().expectProblem(503).text("/detail"))
          .anyMatch(detail -> detail.startsWith(TOO_LONG));
    }

    eventually().until(() -> shop.get("/orders/" + id).status() == 200);
    assertThat(shop.get("/orders/" + id + "/history").json().toString()).doesNotContain("CANCEL");
    assertThat(orders.logLinesWith(" ERROR ")).isEqualTo(errorsSoFar);
  }

  @Test
  void theTimeThatABodyTakesToArriveIsNotTakenFromItsCall() throws Exception {
    String slow = place();
    String blocked = place();
    List.of(slow, blocked).forEach(this::assertArrivesOnce);
    byte[] body = ("{" + " ".repeat(900_000) + "}").getBytes(UTF_8);
    CompletableFuture<Reply> upload;

    try (SubmissionPublisher<ByteBuffer> line = new SubmissionPublisher<>()) {
      upload =
          shop.post("/orders/" + slow + "/cancel", BodyPublishers.fromPublisher(line, body.length));
      eventually().until(line::hasSubscribers);
      line.submit(ByteBuffer.wrap(body, 0, 1));
      outlastTheDeadline(blocked);
      line.submit(ByteBuffer.wrap(body, 1, body.length - 1));
    }

    assertThat(upload.join().status()).isBetween(200, 202);
    eventually().until(() -> shop.get("/orders/" + slow).text("/status").equals("CANCELLED"));
  }

  /** By a later call, which is refused once it has waited that long. */
  private void outlastTheDeadline(String orderId) throws SQLException {
    try (Connection order = locking(orderId)) {
      cancel(orderId).join().expectProblem(503);
    }
  }

  private CompletableFuture<Reply> cancel(String orderId) {
    return shop.post("/orders/" + orderId + "/cancel", BodyPublishers.ofString("{}"));
  }

  private Connection locking(String orderId) throws SQLException {
    return orders.holding("SELECT FROM orders WHERE id = '" + orderId + "' FOR UPDATE");
  }
}
