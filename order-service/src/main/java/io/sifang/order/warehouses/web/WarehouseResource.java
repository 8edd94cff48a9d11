package io.sifang.order.warehouses.web;

import io.sifang.model.Region;
import io.sifang.order.orders.web.RecallRequest;
import io.sifang.order.warehouses.persistence.WarehouseChanges;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.StrictJson;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Shows, adds, changes, drains and retires warehouses. */
@Path("/warehouses")
@Tag(name = "Warehouses")
@RolesAllowed(Roles.OPERATOR)
public class WarehouseResource {
  private final WarehouseService warehouses;
  private final WarehouseEditor editor;
  private final Draining draining;
  private final StrictJson json;
  private final WarehouseChanges changes;

  WarehouseResource(
      WarehouseService warehouses,
      WarehouseEditor editor,
      Draining draining,
      StrictJson json,
      WarehouseChanges changes) {
    this.warehouses = warehouses;
    this.editor = editor;
    this.draining = draining;
    this.json = json;
    this.changes = changes;
  }

  @GET
  @Operation(operationId = "listWarehouses", summary = "Each one's state, backlog and limit")
  public Page<WarehouseView> list(
      @Parameter(description = "Also those that are retired, or served by another and idle")
          @RestQuery("all")
          @DefaultValue("false")
          boolean all,
      @BeanParam PageQuery page) {
    return page.slice(all ? warehouses.includingRetired() : warehouses.all());
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "addWarehouse", summary = "Add one, or bring back a retired one")
  @APIResponse(responseCode = "201", description = "It is added, and takes orders")
  @APIResponse(responseCode = "200", description = "It was there already, with these details")
  @APIResponse(responseCode = "409", description = "The region is taken, or there are 16 already")
  public RestResponse<WarehouseView> add(SecurityContext security, NewWarehouse request) {
    WarehouseEditor.Added added = editor.add(request, Caller.of(security).getName());
    return RestResponse.ResponseBuilder.create(
            added.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK, added.view())
        .header(HttpHeaders.LOCATION, "/warehouses/" + request.region())
        .header(HttpHeaders.ETAG, Versions.etag(added.view().version()))
        .build();
  }

  @GET
  @Path("/{region}")
  @Operation(operationId = "getWarehouse", summary = "Read one warehouse")
  public RestResponse<WarehouseView> get(@RestPath String region) {
    return withEtag(warehouses.of(warehouses.named(region)));
  }

  @PATCH
  @Path("/{region}")
  @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
  @Operation(operationId = "steerWarehouse", summary = "Rename, move, pause or limit it")
  @APIResponse(responseCode = "200", description = "The warehouse as it is now")
  @APIResponse(responseCode = "409", description = "It is retired")
  @APIResponse(responseCode = "412", description = "Someone else has changed it meanwhile")
  public RestResponse<WarehouseView> update(
      SecurityContext security,
      @RestPath String region,
      @Parameter(description = "The ETag that was read. Without it, the last change wins")
          @RestHeader(HttpHeaders.IF_MATCH)
          @Nullable String ifMatch,
      WarehousePatch patch) {
    Region warehouse = warehouses.named(region);
    editor.patch(
        warehouse, patch, () -> requireMatch(ifMatch, warehouse), Caller.of(security).getName());
    return withEtag(warehouses.of(warehouse));
  }

  @DELETE
  @Path("/{region}")
  @Operation(operationId = "retireWarehouse", summary = "Retire it. Its history stays")
  @APIResponse(responseCode = "204", description = "It is retired")
  @APIResponse(
      responseCode = "409",
      description = "It has unshipped parcels or a zone, serves another region, or is the last")
  @APIResponse(responseCode = "412", description = "Someone else has changed it meanwhile")
  public void retire(
      SecurityContext security,
      @RestPath String region,
      @Parameter(description = "The ETag that was read") @RestHeader(HttpHeaders.IF_MATCH)
          @Nullable String ifMatch) {
    Region warehouse = warehouses.named(region);
    editor.retire(warehouse, () -> requireMatch(ifMatch, warehouse), Caller.of(security).getName());
  }

  @POST
  @Path("/{region}/drain")
  @NoDeadline
  @Consumes(MediaType.WILDCARD)
  @ResponseStatus(202)
  @Operation(operationId = "drainWarehouse", summary = "Route a paused one's orders elsewhere")
  @RequestBody(
      required = false,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RecallRequest.class)))
  @APIResponse(
      responseCode = "202",
      description = "Each order moves once the warehouse lets it go",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Draining.Drained.class)))
  public Draining.Drained drain(SecurityContext security, @RestPath String region, byte[] body) {
    return draining.drain(
        Caller.of(security), warehouses.named(region), json.readOr(body, RecallRequest.PLAIN));
  }

  private void requireMatch(@Nullable String ifMatch, Region warehouse) {
    if (ifMatch != null) {
      Versions.requireMatch(ifMatch, changes.versionOf(warehouse));
    }
  }

  private static RestResponse<WarehouseView> withEtag(WarehouseView view) {
    return Versions.tagged(view, view.version());
  }
}
