package io.sifang.order.audit.persistence;

import io.sifang.order.audit.AuditEntry;
import io.sifang.support.persistence.Sql;
import io.sifang.support.text.Phrase;
import io.sifang.support.time.Ids;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The rows of the audit log, which are only ever added. */
@Singleton
public class AuditTable {
  private final Sql sql;

  AuditTable(Sql sql) {
    this.sql = sql;
  }

  public void add(UUID id, AuditEntry.Kind kind, String by, Phrase what) {
    sql.update(
        "INSERT INTO audit_log (id, kind, actor, what) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        id,
        kind.name(),
        by,
        what.toJson());
  }

  /** Newest first. */
  public Page<AuditEntry> page(Optional<AuditEntry.Kind> kind, Paging paging) {
    Conditions where =
        new Conditions().and("kind = ?", kind.map(Enum::name)).and("id < ?", paging.cursor());
    List<AuditEntry> found =
        sql.query(
            "SELECT id, kind, actor, what FROM audit_log WHERE %s ORDER BY id DESC LIMIT %d"
                .formatted(where.clause(), paging.lookAhead()),
            AuditTable::entryOf,
            where.arguments());
    return Page.cut(found, paging.limit(), AuditEntry::id);
  }

  private static AuditEntry entryOf(ResultSet row) throws SQLException {
    UUID id = row.getObject(1, UUID.class);
    return new AuditEntry(
        id,
        Ids.timeOf(id),
        AuditEntry.Kind.valueOf(row.getString(2)),
        row.getString(3),
        Phrase.fromJson(row.getString(4)));
  }
}
