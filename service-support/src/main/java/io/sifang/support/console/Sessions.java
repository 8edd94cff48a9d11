package io.sifang.support.console;

import io.quarkus.runtime.util.HashUtil;
import io.sifang.support.database.Sql;
import io.sifang.support.keys.ApiKeys;
import io.sifang.support.keys.Caller;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;

/** Who is signed in. It is kept in the database, so signing in and out holds on every replica. */
@Singleton
class Sessions {
  /** A long shift. */
  private static final Duration LIFETIME = Duration.ofHours(16);

  private final SecureRandom random = new SecureRandom();
  private final Sql sql;
  private final ApiKeys keys;
  private final Clock clock;

  Sessions(Sql sql, ApiKeys keys, Clock clock) {
    this.sql = sql;
    this.keys = keys;
    this.clock = clock;
  }

  /** Gives the new session's token. Only hashes of the token and the key are stored. */
  String open(String key) {
    byte[] secret = new byte[32];
    random.nextBytes(secret);
    String token = HexFormat.of().formatHex(secret);
    Instant now = clock.instant();
    sql.update("DELETE FROM console_sessions WHERE expires_at < ?", now);
    sql.update(
        "INSERT INTO console_sessions VALUES (?, ?, ?)",
        HashUtil.sha256(token),
        ApiKeys.hashOf(key),
        now.plus(LIFETIME));
    return token;
  }

  /** The key is looked up each time, so one that is removed takes its sessions with it. */
  Optional<Caller> holderOf(String token) {
    return sql
        .query(
            "SELECT key_hash FROM console_sessions WHERE token_hash = ? AND expires_at > ?",
            row -> row.getString(1),
            HashUtil.sha256(token),
            clock.instant())
        .stream()
        .findFirst()
        .flatMap(keys::holderOfHash);
  }

  void close(String token) {
    sql.update("DELETE FROM console_sessions WHERE token_hash = ?", HashUtil.sha256(token));
  }
}
