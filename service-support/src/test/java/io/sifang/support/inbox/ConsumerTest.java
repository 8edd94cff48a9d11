package io.sifang.support.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.support.broker.Unprocessable;
import io.sifang.support.database.Sql;
import io.sifang.testing.BrokerTap;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ConsumerTest {
  @Inject NoteInbox inbox;
  @Inject Sql sql;

  private BrokerTap broker;

  @BeforeEach
  void startEmpty() {
    broker = new BrokerTap();
    sql.update("CREATE TABLE IF NOT EXISTS notes (id serial, text text); DELETE FROM notes");
  }

  @AfterEach
  void mend() {
    inbox.fault = note -> {};
    broker.close();
  }

  @Test
  void moreMessagesThanThePrefetchAreEachHandledOnceAndInOrder() throws Exception {
    String[] notes = IntStream.range(0, 2_500).mapToObj(String::valueOf).toArray(String[]::new);

    publish(notes);

    awaitNotes(notes);
  }

  @Test
  void aBadMessageIsParkedAloneAndWhatItWroteIsRolledBack() throws Exception {
    inbox.fault =
        note -> {
          if (note.equals("bad")) {
            throw new Unprocessable("it makes no sense");
          }
        };

    publish("a", "b", "bad", "c", "d");

    awaitNotes("a", "b", "bad parked. Unprocessable: it makes no sense", "c", "d");
  }

  @Test
  void aMessageThatTheDatabaseRefusesIsParkedWithTheServersCause() throws Exception {
    inbox.fault = note -> sql.query("SELECT 1 / ?::int", row -> row.getInt(1), note);

    publish("1", "0", "2");

    await().until(() -> notes().size() == 3);
    assertThat(notes()).startsWith("1").endsWith("2");
    assertThat(notes().get(1)).startsWith("0 parked").contains("division by zero");
  }

  @Test
  void aLostDatabaseConnectionIsWaitedOutAndNothingIsParked() throws Exception {
    AtomicInteger failuresLeft = new AtomicInteger(2);
    inbox.fault =
        note -> {
          if (note.equals("b") && failuresLeft.getAndDecrement() > 0) {
            sql.query("SELECT pg_terminate_backend(pg_backend_pid())", row -> row.getBoolean(1));
          }
        };

    publish("a", "b", "c");

    awaitNotes("a", "b", "c");
    assertThat(failuresLeft).hasNegativeValue();
  }

  private void publish(String... notes) throws Exception {
    broker.publish(BrokerNames.ORDERS, NoteInbox.KEY.name(), notes);
  }

  private void awaitNotes(String... expected) {
    await().untilAsserted(() -> assertThat(notes()).isEqualTo(List.of(expected)));
  }

  private List<String> notes() {
    return sql.query("SELECT text FROM notes ORDER BY id", row -> row.getString(1));
  }
}
