package io.sifang.order.shipped.web;

import io.sifang.order.shipped.layouts.UploadLayout;
import io.sifang.order.shipped.layouts.UploadLayouts;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Text;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads and adjusts the layouts of {@code GET /exports/shipped}, which all shops share. */
@Path("/exports/layouts")
@Tag(name = "Files")
@RolesAllowed(Roles.OPERATOR)
public class UploadLayoutResource {
  private final UploadLayouts layouts;

  UploadLayoutResource(UploadLayouts layouts) {
    this.layouts = layouts;
  }

  @GET
  @RolesAllowed({Roles.SHOP, Roles.OPERATOR})
  @Operation(operationId = "listUploadLayouts", summary = "List the marketplaces' upload layouts")
  public Page<UploadLayouts.Named> list(@Valid @BeanParam PageQuery page) {
    return page.slice(layouts.all());
  }

  @GET
  @Path("/{name}")
  @RolesAllowed({Roles.SHOP, Roles.OPERATOR})
  @Operation(operationId = "getUploadLayout", summary = "Read an upload layout")
  public RestResponse<UploadLayout> get(@RestPath @Text(max = 32) String name) {
    return tagged(
        layouts.find(name).orElseThrow(() -> Problems.notFound(m -> m.noSuchLayout(name))));
  }

  @PUT
  @Path("/{name}")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "setUploadLayout",
      summary = "Add or replace an upload layout; with If-Match, only if unchanged")
  public RestResponse<UploadLayout> set(
      SecurityContext security,
      @RestPath @Text(max = 32) String name,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      UploadLayout layout) {
    return tagged(layouts.put(name, layout, ifMatch, Caller.of(security).getName()));
  }

  @DELETE
  @Path("/{name}")
  @Operation(operationId = "deleteUploadLayout", summary = "Delete an upload layout")
  @APIResponse(responseCode = "204", description = "It is gone, or back to the built-in one")
  public void delete(
      SecurityContext security,
      @RestPath @Text(max = 32) String name,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    layouts.delete(name, ifMatch, Caller.of(security).getName());
  }

  private static RestResponse<UploadLayout> tagged(UploadLayouts.Named named) {
    return Versions.tagged(named.layout(), named.version());
  }
}
