package io.sifang.support.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.support.broker.Envelope;
import io.sifang.support.broker.Topology;
import io.sifang.support.database.Sql;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Stores each message as a row, after showing it to whatever the test has set to go wrong. */
@Singleton
class NoteInbox implements Inbox {
  static final Region KEY = new Region("notes");

  @Inject Sql sql;

  volatile java.util.function.Consumer<String> fault = note -> {};

  @Produces
  @Singleton
  static Topology topology() {
    return new Topology(Map.of(KEY, KEY));
  }

  @Override
  public String queue() {
    return BrokerNames.queueOf(KEY);
  }

  @Override
  public void handle(List<Envelope> batch) {
    for (Envelope envelope : batch) {
      String note = new String(envelope.body(), UTF_8);
      sql.update("INSERT INTO notes (text) VALUES (?)", note);
      fault.accept(note);
    }
  }

  @Override
  public void park(Envelope envelope, String cause) {
    sql.update(
        "INSERT INTO notes (text) VALUES (?)",
        new String(envelope.body(), UTF_8) + " parked. " + cause);
  }
}
