package io.sifang.order.routing.rates.web;

import io.sifang.model.Region;
import io.sifang.order.routing.rates.RateBook;
import io.sifang.order.routing.rates.RateItem;
import io.sifang.order.routing.rates.RateRevision;
import io.sifang.order.routing.rates.RateRules;
import io.sifang.order.routing.rates.RateSet;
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
import java.util.Set;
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

/** Reads and replaces all rates. */
@Path("/rates")
@Tag(name = "Routing")
@RolesAllowed(Roles.OPERATOR)
public class RateResource {
  private final RateBook book;
  private final RateRules rules;
  private final RateChecks checks;
  private final RateEditor editor;

  RateResource(RateBook book, RateRules rules, RateChecks checks, RateEditor editor) {
    this.editor = editor;
    this.book = book;
    this.rules = rules;
    this.checks = checks;
  }

  @GET
  @Operation(operationId = "getRates", summary = "Read the rates, or an earlier version of them")
  public RestResponse<RateSet> get(
      @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "2147483647"))
          @RestQuery("version")
          @Range(min = 1)
          @Nullable Integer version) {
    return tagged(
        version == null
            ? book.current()
            : book.find(version).orElseThrow(() -> Problems.notFound(m -> m.noSuchRatesVersion())));
  }

  @GET
  @Path("/history")
  @Operation(
      operationId = "listRateVersions",
      summary = "List who changed which cards, newest first")
  public Page<RateRevision> history(@BeanParam PageQuery page) {
    return VersionPaging.pageOf(
        page, (before, limit) -> book.history(0, before, limit), RateRevision::version);
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "replaceRates", summary = "Replace all rates")
  @Transactional
  public RestResponse<RateSet> replace(
      SecurityContext security,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      RateSet proposed) {
    // Orders wait for the lock, so the rates are checked before it, and again only if need be.
    Set<Region> regions = rules.regions();
    List<RateItem> items = checks.valid(proposed.items(), regions, "/items");
    RateSet locked = book.lock();
    if (!rules.regions().equals(regions)) {
      checks.valid(items, rules.regions(), "/items");
    }
    return tagged(editor.saveAll(locked, items, ifMatch, Caller.of(security).getName()));
  }

  private static RestResponse<RateSet> tagged(RateSet rates) {
    return Versions.tagged(rates, rates.version());
  }
}
