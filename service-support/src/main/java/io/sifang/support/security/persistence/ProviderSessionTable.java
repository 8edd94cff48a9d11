package io.sifang.support.security.persistence;

import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** The sessions that last only while an identity provider confirms them. */
@Singleton
public class ProviderSessionTable {
  private final Sql sql;

  /** A session that is due to be confirmed, and the roles with which it began. */
  public record Due(String tokenHash, String refreshToken, Set<String> roles) {}

  ProviderSessionTable(Sql sql) {
    this.sql = sql;
  }

  /**
   * The expiry that the session had so far becomes the latest that it can get. An empty token is
   * none.
   */
  public void limit(
      String tokenHash,
      String refreshToken,
      Set<String> roles,
      Instant confirmAt,
      Instant expiresAt) {
    sql.update(
        """
        UPDATE console_sessions SET refresh_token = nullif(?, ''), provider_roles = ?::text[],
          confirm_at = ?, ends_at = expires_at, expires_at = ?
        WHERE token_hash = ?
        """,
        refreshToken,
        Sql.column(roles, role -> role),
        confirmAt,
        expiresAt,
        tokenHash);
  }

  /** No other replica gets it before its next time, since a refresh token may work only once. */
  public Optional<Due> takeDue(Instant now, Instant next) {
    return sql
        .query(
            """
            UPDATE console_sessions SET confirm_at = ? WHERE token_hash = (
              SELECT token_hash FROM console_sessions
              WHERE expires_at > ? AND confirm_at <= ? AND refresh_token IS NOT NULL
              ORDER BY confirm_at LIMIT 1 FOR UPDATE SKIP LOCKED)
            RETURNING token_hash, refresh_token, provider_roles
            """,
            row ->
                new Due(
                    row.getString(1),
                    row.getString(2),
                    Set.of((String[]) row.getArray(3).getArray())),
            next,
            now,
            now)
        .stream()
        .findFirst();
  }

  public void extend(String tokenHash, String refreshToken, Instant until) {
    sql.update(
        "UPDATE console_sessions SET refresh_token = ?, expires_at = least(ends_at, ?) WHERE token_hash = ?",
        refreshToken,
        until,
        tokenHash);
  }

  public void end(String tokenHash) {
    sql.update("DELETE FROM console_sessions WHERE token_hash = ?", tokenHash);
  }
}
