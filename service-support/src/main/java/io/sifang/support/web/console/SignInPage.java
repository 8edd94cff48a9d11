package io.sifang.support.web.console;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.support.security.ApiKeys;
import io.sifang.support.security.Caller;
import io.sifang.support.security.ConsolePaths;
import io.sifang.support.security.Directory;
import io.sifang.support.security.Identities;
import io.sifang.support.security.Logins;
import io.sifang.support.security.SessionCookie;
import io.sifang.support.security.Sessions;
import io.sifang.support.security.SingleSignOn;
import io.sifang.support.security.passwords.KnownBrowsers;
import io.sifang.support.security.passwords.PasswordCheck;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.AnyParameters;
import io.sifang.support.web.problems.Problems;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.Status;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Trades a password, a key or an identity provider's word for a session. It is open to anyone. */
@Path("/console")
@PermitAll
@Produces(MediaType.TEXT_HTML)
public class SignInPage {
  private final Directory directory;
  private final Identities identities;
  private final PasswordCheck passwords;
  private final SingleSignOn singleSignOn;
  private final Sessions sessions;
  private final Pages pages;

  @CheckedTemplate(basePath = "console", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static class Templates {
    static native TemplateInstance signIn(
        String next,
        String login,
        @Nullable Phrase refusal,
        boolean hasPeople,
        boolean hasProvider);
  }

  SignInPage(
      Directory directory,
      Identities identities,
      PasswordCheck passwords,
      SingleSignOn singleSignOn,
      Sessions sessions,
      Pages pages) {
    this.directory = directory;
    this.identities = identities;
    this.passwords = passwords;
    this.singleSignOn = singleSignOn;
    this.sessions = sessions;
    this.pages = pages;
  }

  @GET
  @Path("/sign-in")
  public TemplateInstance form(@RestQuery @Nullable String next) {
    return form(next, "", null);
  }

  @POST
  @Path("/sign-in")
  public Response signIn(
      RoutingContext http,
      @RestForm @Nullable String login,
      @RestForm @Nullable String password,
      @RestForm @Nullable String key,
      @RestForm @Nullable String next) {
    return Forms.text(login).isEmpty() && password == null
        ? withKey(http, Forms.text(key), next)
        : withPassword(http, Logins.read(login).orElse(""), requireNonNullElse(password, ""), next);
  }

  /** Both the way to the provider, and the address to which it sends the person back. */
  @GET
  @Path("/sign-in/sso")
  @AnyParameters // The provider adds some of its own choosing.
  public Response withProvider(RoutingContext http, @RestQuery @Nullable String next) {
    if (!singleSignOn.isOn()) {
      throw Problems.notFound(Messages::noSuchPage);
    }
    SingleSignOn.Step step = singleSignOn.next(http);
    if (step instanceof SingleSignOn.Step.Redirect redirect) {
      return pages.goTo(redirect.address());
    } else if (step instanceof SingleSignOn.Step.SignedIn signedIn) {
      return enter(http, signedIn.sessionToken(), next);
    }
    return refuse(next, "", ((SingleSignOn.Step.Refused) step).reason()).build();
  }

  private Response withKey(RoutingContext http, String key, @Nullable String next) {
    Optional<Caller> caller = directory.holderOfKey(ApiKeys.hashOf(key));
    if (caller.filter(identities::belongsHere).isEmpty()) {
      Phrase refusal =
          Phrase.of(caller.isEmpty() ? Messages::keyNotKnownHere : Messages::keyOfAnotherService);
      return refuse(next, "", refusal).build();
    }
    return enter(http, sessions.openForKey(caller.get()), next);
  }

  private Response withPassword(
      RoutingContext http, String login, String password, @Nullable String next) {
    PasswordCheck.Outcome outcome = passwords.check(http, login, password);
    if (outcome instanceof PasswordCheck.Outcome.Right right
        && identities.belongsHere(Caller.of(right.person()))) {
      KnownBrowsers.remember(http, login, requireNonNull(right.person().passwordHash()));
      return enter(http, sessions.openFor(right.person()), next);
    } else if (outcome instanceof PasswordCheck.Outcome.Busy) {
      throw Problems.unavailable(Messages::tooManySignIns);
    } else if (outcome instanceof PasswordCheck.Outcome.TooManyGuesses) {
      return refuse(next, login, Phrase.of(Messages::tooManyGuesses))
          .status(Status.TOO_MANY_REQUESTS)
          .header(HttpHeaders.RETRY_AFTER, PasswordCheck.RETRY_AFTER.toSeconds())
          .build();
    }
    return refuse(next, login, Phrase.of(Messages::wrongLoginOrPassword)).build();
  }

  private Response enter(RoutingContext http, String token, @Nullable String next) {
    SessionCookie.tokenIn(http).ifPresent(sessions::close);
    SessionCookie.set(http, token);
    return pages.goTo(ownPage(next));
  }

  private Response.ResponseBuilder refuse(@Nullable String next, String login, Phrase reason) {
    return Response.status(Status.FORBIDDEN).entity(form(next, login, reason));
  }

  private TemplateInstance form(@Nullable String next, String login, @Nullable Phrase refusal) {
    return Templates.signIn(
        ownPage(next), login, refusal, directory.hasPeople(), singleSignOn.isOn());
  }

  private static String ownPage(@Nullable String next) {
    return next != null && PageRequest.isOwnAddress(next) ? next : ConsolePaths.ROOT;
  }
}
