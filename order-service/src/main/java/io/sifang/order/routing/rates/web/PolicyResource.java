package io.sifang.order.routing.rates.web;

import io.sifang.order.routing.rates.PolicyBook;
import io.sifang.order.routing.rates.RoutingPolicy;
import io.sifang.order.routing.rates.RuleItem;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads and sets the objective and the carrier rules. */
@Path("/routing")
@Tag(name = "Routing")
@RolesAllowed(Roles.OPERATOR)
public class PolicyResource {
  private final PolicyBook book;
  private final RateChecks checks;

  PolicyResource(PolicyBook book, RateChecks checks) {
    this.book = book;
    this.checks = checks;
  }

  @GET
  @Operation(operationId = "getRouting", summary = "Read the objective and the carrier rules")
  public RestResponse<RoutingPolicy> get(
      @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "2147483647"))
          @RestQuery("version")
          @Range(min = 1)
          @Nullable Integer version) {
    return tagged(
        version == null
            ? book.current()
            : book.find(version)
                .orElseThrow(() -> Problems.notFound(m -> m.noSuchRoutingVersion())));
  }

  @GET
  @Path("/history")
  @Operation(operationId = "listRoutingVersions", summary = "List their versions, newest first")
  public Page<RoutingPolicy> history(@BeanParam PageQuery page) {
    return VersionPaging.pageOf(
        page, (before, limit) -> book.history(0, before, limit), RoutingPolicy::version);
  }

  /** With If-Match there is always a new version, so of two calls with one ETag, one fails. */
  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "setRouting",
      summary = "Set the objective, and perhaps the carrier rules")
  @Transactional
  public RestResponse<RoutingPolicy> replace(
      SecurityContext security,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      RoutingPolicy proposed) {
    List<RuleItem> given = checks.validRules(proposed.rulesOrNone());
    RoutingPolicy locked = book.lock();
    List<RuleItem> rules = proposed.carrierRules() == null ? locked.rulesOrNone() : given;
    String by = Caller.of(security).getName();
    if (ifMatch == null) {
      return tagged(book.replace(locked, proposed.objective(), rules, by));
    }
    Versions.requireMatch(ifMatch, locked.version());
    return tagged(book.addVersion(locked, proposed.objective(), rules, by));
  }

  private static RestResponse<RoutingPolicy> tagged(RoutingPolicy policy) {
    return Versions.tagged(policy, policy.version());
  }
}
