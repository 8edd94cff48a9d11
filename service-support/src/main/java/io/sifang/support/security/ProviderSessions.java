package io.sifang.support.security;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.oidc.AuthorizationCodeTokens;
import io.quarkus.oidc.OIDCException;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.RefreshToken;
import io.quarkus.oidc.runtime.OidcUtils;
import io.quarkus.oidc.runtime.TenantConfigBean;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.util.HashUtil;
import io.quarkus.security.identity.SecurityIdentity;
import io.sifang.support.security.persistence.ProviderSessionTable;
import io.sifang.support.work.Timers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Keeps a session from single sign-on only while the provider still refreshes its token, with the
 * same roles. It asks in the background, so no page waits for the provider.
 */
@Singleton
class ProviderSessions {
  /** How long a session outlasts the provider's last word, as when the provider is away. */
  private static final Duration LEASE = Duration.ofHours(1);

  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final ProviderSessionTable table;
  private final TenantConfigBean tenants;
  private final Clock clock;
  private final Duration interval;

  ProviderSessions(
      ProviderSessionTable table,
      TenantConfigBean tenants,
      Clock clock,
      @ConfigProperty(name = "sifang.timers.single-sign-on") Duration interval) {
    this.table = table;
    this.tenants = tenants;
    this.clock = clock;
    this.interval = interval;
  }

  void start(
      @Observes StartupEvent event,
      @ConfigProperty(name = "quarkus.oidc.tenant-enabled") boolean on,
      Timers timers) {
    if (on) {
      timers.every(interval.dividedBy(10), "Confirming single sign-ons", this::confirmThoseDue);
    }
  }

  /** Call it before the browser gets the session's token. */
  void watch(String sessionToken, SecurityIdentity identity) {
    Instant now = clock.instant();
    table.limit(
        HashUtil.sha256(sessionToken),
        Optional.ofNullable(identity.getCredential(RefreshToken.class))
            .map(RefreshToken::getToken)
            .orElse(""),
        ClaimedRoles.among(identity.getRoles()),
        now.plus(interval),
        now.plus(LEASE));
  }

  private void confirmThoseDue() {
    Instant start = clock.instant();
    Stream.generate(() -> table.takeDue(start, clock.instant().plus(interval)))
        .takeWhile(Optional::isPresent)
        .forEach(due -> confirm(due.orElseThrow()));
  }

  private void confirm(ProviderSessionTable.Due session) {
    Optional<AuthorizationCodeTokens> tokens =
        refresh(session.refreshToken())
            .filter(fresh -> rolesIn(fresh).map(session.roles()::equals).orElse(true));
    if (tokens.isPresent()) {
      table.extend(
          session.tokenHash(),
          requireNonNullElse(tokens.get().getRefreshToken(), session.refreshToken()),
          clock.instant().plus(LEASE));
    } else {
      table.end(session.tokenHash());
    }
  }

  /** Empty if the provider refuses the token. Any other failure says nothing about the person. */
  private Optional<AuthorizationCodeTokens> refresh(String refreshToken) {
    try {
      return Optional.of(
          tenants
              .getDefaultTenant()
              .initialize()
              .chain(tenant -> tenant.provider().refreshTokens(refreshToken))
              .await()
              .atMost(TIMEOUT));
    } catch (OIDCException failure) {
      if (String.valueOf(failure.getMessage()).contains("invalid_grant")) {
        return Optional.empty();
      }
      throw failure;
    }
  }

  /**
   * Empty if the provider sent no new ID token. Its signature is not checked, since it came
   * straight from the provider and can only end a session.
   */
  private Optional<Set<String>> rolesIn(AuthorizationCodeTokens tokens) {
    OidcTenantConfig config = tenants.getDefaultTenant().oidcConfig();
    return Optional.ofNullable(tokens.getIdToken())
        .map(OidcUtils::decodeJwtContent)
        .map(claims -> OidcUtils.findRoles(config.clientId().orElse(null), config.roles(), claims))
        .map(roles -> ClaimedRoles.among(Set.copyOf(roles)));
  }
}
