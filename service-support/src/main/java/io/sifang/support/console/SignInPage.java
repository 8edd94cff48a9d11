package io.sifang.support.console;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.support.keys.ApiKeys;
import io.sifang.support.keys.Caller;
import io.sifang.support.keys.Roles;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Trades a key for a session. */
@Path("/console")
@PermitAll
@ConsolePage(ConsolePage.Access.ANYONE)
public class SignInPage {
  private static final Pattern OWN_PAGE = Pattern.compile("/console/[!-~]*");

  private final ApiKeys keys;
  private final Sessions sessions;
  private final Visit visit;
  private final Pages pages;
  private final Optional<String> region;

  @CheckedTemplate(basePath = "console", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static class Templates {
    static native TemplateInstance signIn(String next, String refusal);
  }

  SignInPage(
      ApiKeys keys,
      Sessions sessions,
      Visit visit,
      Pages pages,
      @ConfigProperty(name = "sifang.warehouse.region") Optional<String> region) {
    this.keys = keys;
    this.sessions = sessions;
    this.visit = visit;
    this.pages = pages;
    this.region = region;
  }

  @GET
  @Path("/sign-in")
  public Response form(@RestQuery @Nullable String next) {
    return pages.show(Templates.signIn(ownPage(next), ""));
  }

  @POST
  @Path("/sign-in")
  public Response signIn(@RestForm @Nullable String key, @RestForm @Nullable String next) {
    String typed = Forms.text(key);
    Optional<Caller> caller = keys.holderOf(typed);
    if (caller.filter(this::worksHere).isEmpty()) {
      String refusal =
          caller.isEmpty()
              ? "This key is not known here. Check that you copied all of it."
              : "This key is for another service. Sign in there, or use another key.";
      return pages.show(403, Templates.signIn(ownPage(next), refusal));
    }
    visit.token().ifPresent(sessions::close);
    visit.keep(sessions.open(typed));
    return pages.goTo(ownPage(next));
  }

  private boolean worksHere(Caller caller) {
    return caller.isOperator()
        || region
            .map(name -> caller.equals(new Caller(Roles.WAREHOUSE, name)))
            .orElse(caller.role().equals(Roles.SHOP));
  }

  private static String ownPage(@Nullable String next) {
    return next != null && OWN_PAGE.matcher(next).matches() ? next : "/console";
  }
}
