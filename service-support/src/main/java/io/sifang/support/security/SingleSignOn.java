package io.sifang.support.security;

import io.quarkus.logging.Log;
import io.quarkus.oidc.OidcSession;
import io.quarkus.oidc.runtime.OidcAuthenticationMechanism;
import io.quarkus.security.AuthenticationRedirectException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Has quarkus-oidc run the authorization code flow, and trades its result for a session of our own.
 * So revocation works as it does for passwords, and no other request pays for single sign-on.
 */
@Singleton
public class SingleSignOn {
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  /** Anybody can begin a flow, so a slow provider may hold only a few threads. */
  private final Semaphore threads = new Semaphore(8);

  private final boolean on;
  private final OidcAuthenticationMechanism oidc;
  private final IdentityProviderManager providers;
  private final OidcSession oidcCookie;
  private final Directory directory;
  private final Identities identities;
  private final Sessions sessions;
  private final ProviderSessions providerSessions;

  /** What the browser does next. */
  public sealed interface Step {
    record Redirect(String address) implements Step {}

    record SignedIn(String sessionToken) implements Step {}

    record Refused(Phrase reason) implements Step {}
  }

  SingleSignOn(
      @ConfigProperty(name = "quarkus.oidc.tenant-enabled") boolean on,
      OidcAuthenticationMechanism oidc,
      IdentityProviderManager providers,
      OidcSession oidcCookie,
      Directory directory,
      Identities identities,
      Sessions sessions,
      ProviderSessions providerSessions) {
    this.on = on;
    this.oidc = oidc;
    this.providers = providers;
    this.oidcCookie = oidcCookie;
    this.directory = directory;
    this.identities = identities;
    this.sessions = sessions;
    this.providerSessions = providerSessions;
  }

  public boolean isOn() {
    return on;
  }

  public Step next(RoutingContext http) {
    if (!threads.tryAcquire()) {
      return new Step.Refused(Phrase.of(Messages::tooManySignIns));
    }
    SecurityIdentity identity;
    try {
      identity = oidc.authenticate(http, providers).await().atMost(TIMEOUT);
      if (identity == null) {
        return toProvider(http);
      }
      oidcCookie.logout().await().atMost(TIMEOUT);
    } catch (AuthenticationRedirectException redirect) {
      return new Step.Redirect(redirect.getRedirectUri());
    } catch (RuntimeException failure) {
      Log.warnf("Single sign-on failed: %s", failure.getClass().getSimpleName());
      return failed();
    } finally {
      threads.release();
    }
    return admit(identity);
  }

  /** A browser that comes back without its cookie would otherwise go round and round. */
  private Step toProvider(RoutingContext http) {
    if (http.queryParams().contains("state")) {
      return failed();
    }
    ChallengeData challenge = oidc.getChallenge(http).await().atMost(TIMEOUT);
    return challenge.getHeaders().entrySet().stream()
        .filter(header -> header.getKey().toString().equalsIgnoreCase("Location"))
        .<Step>map(header -> new Step.Redirect(header.getValue()))
        .findFirst()
        .orElseGet(SingleSignOn::failed);
  }

  /** A token with any of Sifang's roles decides. Otherwise the user list does. */
  private Step admit(SecurityIdentity identity) {
    String name = String.valueOf(identity.getPrincipal().getName());
    Set<String> roles = ClaimedRoles.among(identity.getRoles());
    directory.refresh();
    Optional<String> login = Logins.read(name);
    Optional<String> token =
        roles.isEmpty()
            ? login
                .flatMap(directory::person)
                .filter(person -> identities.belongsHere(Caller.of(person)))
                .map(sessions::openFor)
            : login
                .flatMap(valid -> directory.claimedBy(valid, roles))
                .map(caller -> sessions.openForClaim(caller, roles));
    token.ifPresent(opened -> providerSessions.watch(opened, identity));
    return token
        .<Step>map(Step.SignedIn::new)
        .orElseGet(() -> new Step.Refused(Phrase.of(m -> m.providerGivesNoAccess(name))));
  }

  private static Step failed() {
    return new Step.Refused(Phrase.of(Messages::providerFailed));
  }
}
