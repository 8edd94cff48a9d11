package io.sifang.order.routing.zones.web;

import static java.util.Objects.requireNonNullElse;

import io.sifang.model.Region;
import io.sifang.order.routing.Zone;
import io.sifang.order.routing.planning.Planner;
import io.sifang.order.routing.zones.ZoneBook;
import io.sifang.order.routing.zones.ZoneProposal;
import io.sifang.order.routing.zones.ZoneRules;
import io.sifang.order.routing.zones.ZoneSet;
import io.sifang.order.routing.zones.simulation.Simulation;
import io.sifang.order.routing.zones.simulation.Simulator;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.problems.FieldError;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response.Status;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads, replaces and tries out zones. */
@Path("/zones")
@Tag(name = "Routing")
@RolesAllowed(Roles.OPERATOR)
public class ZoneResource {
  private final ZoneBook book;
  private final ZoneRules rules;
  private final Simulator simulator;
  private final ZoneProposal proposal;
  private final Warehouses warehouses;

  ZoneResource(
      ZoneBook book,
      ZoneRules rules,
      Simulator simulator,
      ZoneProposal proposal,
      Warehouses warehouses) {
    this.rules = rules;
    this.book = book;
    this.simulator = simulator;
    this.proposal = proposal;
    this.warehouses = warehouses;
  }

  @GET
  @Operation(operationId = "getZones", summary = "Read the zones, or an earlier version of them")
  public RestResponse<ZoneSet> get(
      @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "2147483647"))
          @RestQuery("version")
          @Range(min = 1)
          @Nullable Integer version) {
    return tagged(
        version == null
            ? book.current()
            : book.find(version).orElseThrow(() -> Problems.notFound(m -> m.noSuchZonesVersion())));
  }

  @GET
  @Path("/proposal")
  @Operation(
      operationId = "proposeZones",
      summary = "Each province to its nearest warehouse, to simulate and save",
      description = "Its version and ETag are those of the current zones, for If-Match.")
  public RestResponse<ZoneSet> propose(
      @Parameter(description = "Regions to leave out, such as one to retire, separated by commas")
          @RestQuery("without")
          @Nullable String without) {
    ZoneSet current = book.current();
    List<Zone> zones =
        proposal
            .replacing(current.zones(), regionsIn(without))
            .orElseThrow(() -> Problems.invalid("/without", m -> m.noWarehouseIsLeft()));
    return tagged(new ZoneSet(current.version(), zones, null, null));
  }

  @PUT
  @APIResponse(responseCode = "200", description = "The new version")
  @APIResponse(responseCode = "428", description = "Send the ETag of GET /zones in If-Match")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "replaceZones", summary = "Replace the zones; needs If-Match")
  @Transactional
  public RestResponse<ZoneSet> replace(
      SecurityContext security,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      ZoneSet proposed) {
    if (ifMatch == null) {
      throw Problems.of(Status.PRECONDITION_REQUIRED, Phrase.of(m -> m.zonesNeedIfMatch()));
    }
    int version = book.lock().orElseThrow().version();
    List<Zone> zones = valid(proposed);
    Versions.requireMatch(ifMatch, version);
    return tagged(book.add(version + 1, zones, Caller.of(security).getName()));
  }

  @POST
  @Path("/simulate")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "simulateZones", summary = "Try zones on the latest orders")
  @NoDeadline
  public Simulation simulate(
      @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "1000000"))
          @RestQuery("orders")
          @DefaultValue("" + Planner.DEFAULT_ORDERS)
          @Range(min = 1, max = Planner.MAX_ORDERS)
          int orders,
      ZoneSet proposed) {
    return simulator.run(valid(proposed), orders);
  }

  private Set<Region> regionsIn(@Nullable String list) {
    return Stream.of(StringUtils.split(requireNonNullElse(list, ""), ", "))
        .map(
            name ->
                warehouses
                    .find(name)
                    .orElseThrow(
                        () ->
                            Problems.invalid(
                                "/without", m -> m.mustBeOneOf(List.copyOf(warehouses.regions()))))
                    .region())
        .collect(Collectors.toSet());
  }

  private List<Zone> valid(ZoneSet proposed) {
    List<FieldError> errors =
        rules.violationsIn(proposed.zones()).stream()
            .map(found -> new FieldError(found.pointer(), found.fault()))
            .toList();
    if (!errors.isEmpty()) {
      throw Problems.invalid(errors);
    }
    return proposed.zones();
  }

  private static RestResponse<ZoneSet> tagged(ZoneSet zones) {
    return Versions.tagged(zones, zones.version());
  }
}
