package io.sifang.support.keys;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Authenticates {@code Authorization: Bearer <key>}. */
@Singleton
public class BearerKeys implements HttpAuthenticationMechanism {
  private static final String SCHEME = "Bearer ";

  private final ApiKeys keys;
  private final Optional<String> region;

  BearerKeys(
      ApiKeys keys, @ConfigProperty(name = "sifang.warehouse.region") Optional<String> region) {
    this.keys = keys;
    this.region = region;
  }

  @Override
  public Uni<SecurityIdentity> authenticate(
      RoutingContext context, IdentityProviderManager providers) {
    String header = context.request().getHeader(HttpHeaders.AUTHORIZATION);
    if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      return Uni.createFrom().nullItem();
    }
    return keys.holderOf(header.substring(SCHEME.length()).strip())
        .map(caller -> Uni.createFrom().item(identityOf(caller)))
        .orElseGet(() -> Uni.createFrom().failure(new AuthenticationFailedException()));
  }

  /** A warehouse's key has its role in that warehouse alone. */
  public SecurityIdentity identityOf(Caller caller) {
    QuarkusSecurityIdentity.Builder identity =
        QuarkusSecurityIdentity.builder().setPrincipal(caller);
    if (!caller.role().equals(Roles.WAREHOUSE) || region.equals(Optional.of(caller.name()))) {
      identity.addRole(caller.role());
    }
    return identity.build();
  }

  @Override
  public Uni<ChallengeData> getChallenge(RoutingContext context) {
    return Uni.createFrom().item(new ChallengeData(401, "WWW-Authenticate", "Bearer"));
  }
}
