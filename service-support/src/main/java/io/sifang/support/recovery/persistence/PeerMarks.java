package io.sifang.support.recovery.persistence;

import static io.sifang.support.persistence.Sql.column;
import static java.util.stream.Collectors.toMap;

import io.sifang.model.message.Mark;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The highest position that this service has seen of each epoch of another service's database. */
@Singleton
public class PeerMarks {
  /** A restore loses the latest epochs first, so older ones would show nothing more. */
  private static final int RECENT = 20;

  private final Sql sql;

  PeerMarks(Sql sql) {
    this.sql = sql;
  }

  /** The marks must be of different epochs. Returns those epochs that a restore has superseded. */
  public List<UUID> saw(String peer, Collection<Mark> marks) {
    return sql.query(
        """
        WITH seen AS (
          INSERT INTO peer_marks (peer, epoch, position) SELECT ?, unnest(?::uuid[]), unnest(?::bigint[])
          ON CONFLICT (peer, epoch) DO UPDATE SET position = greatest(peer_marks.position, excluded.position)
          RETURNING epoch, superseded)
        SELECT epoch FROM seen WHERE superseded
        """,
        row -> row.getObject(1, UUID.class),
        peer,
        column(marks, Mark::epoch),
        column(marks, Mark::position));
  }

  /** The peer's database has gone back, and this is the epoch in which it is mended. */
  public void supersedeAllBut(String peer, UUID epoch) {
    sql.update("UPDATE peer_marks SET superseded = epoch <> ? WHERE peer = ?", epoch, peer);
  }

  /** The peer is known to be in this epoch, whatever an earlier message has said. */
  public void reinstate(String peer, UUID epoch) {
    sql.update(
        "UPDATE peer_marks SET superseded = false WHERE peer = ? AND epoch = ? AND superseded",
        peer,
        epoch);
  }

  /** The epochs that a restore has superseded, each with its peer. */
  public Map<UUID, String> superseded() {
    return sql
        .query(
            "SELECT epoch, peer FROM peer_marks WHERE superseded",
            row -> Map.entry(row.getObject(1, UUID.class), row.getString(2)))
        .stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (first, copy) -> first));
  }

  public List<Mark> of(String peer) {
    return sql.query(
        "SELECT epoch, position FROM peer_marks WHERE peer = ? ORDER BY arrival DESC LIMIT ?",
        row -> new Mark(row.getObject(1, UUID.class), row.getLong(2)),
        peer,
        RECENT);
  }
}
