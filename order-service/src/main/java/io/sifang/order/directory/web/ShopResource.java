package io.sifang.order.directory.web;

import io.sifang.order.shops.Shop;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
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
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The merchant's shops. */
@Path("/shops")
@Tag(name = "Access")
@RolesAllowed(Roles.OPERATOR)
public class ShopResource {
  private final ShopRegistry shops;

  ShopResource(ShopRegistry shops) {
    this.shops = shops;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "addShop", summary = "Add a shop")
  @APIResponse(
      responseCode = "201",
      description = "The shop",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Shop.class)))
  @APIResponse(
      responseCode = "200",
      description = "It is a repeat",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Shop.class)))
  @APIResponse(responseCode = "409", description = "A shop with another name has this id")
  public RestResponse<Shop> add(SecurityContext security, ShopRequest request) {
    Saved<Shop> saved = shops.add(Caller.of(security), request);
    return saved
        .response()
        .header(HttpHeaders.LOCATION, "/shops/" + saved.value().id())
        .header(HttpHeaders.ETAG, Versions.etag(saved.value().version()))
        .build();
  }

  @GET
  @Operation(
      operationId = "listShops",
      summary = "List the shops that were added, or have a key or an order")
  public Page<Shop> list(@BeanParam PageQuery page) {
    return page.slice(shops.all());
  }

  @GET
  @Path("/{id}")
  @Operation(operationId = "getShop", summary = "Read a shop")
  public RestResponse<Shop> get(@RestPath String id) {
    return tagged(shops.find(id));
  }

  @PATCH
  @Path("/{id}")
  @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
  @Operation(operationId = "changeShop", summary = "Rename, disable or enable a shop")
  @APIResponse(
      responseCode = "200",
      description = "The shop as it is now",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Shop.class)))
  @APIResponse(responseCode = "409", description = "It has a key in SIFANG_KEYS")
  public RestResponse<Shop> change(
      SecurityContext security,
      @RestPath String id,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      ShopPatch patch) {
    return tagged(shops.change(Caller.of(security), id, patch, ifMatch));
  }

  private static RestResponse<Shop> tagged(Shop shop) {
    return Versions.tagged(shop, shop.version());
  }
}
