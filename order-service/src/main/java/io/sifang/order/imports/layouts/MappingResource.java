package io.sifang.order.imports.layouts;

import io.sifang.order.shops.Shops;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads and replaces a shop's mapping of columns and status words. */
@Path("/imports/mapping")
@Tag(name = "Files")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
public class MappingResource {
  private final ShopMappings mappings;
  private final Shops shops;

  MappingResource(ShopMappings mappings, Shops shops) {
    this.shops = shops;
    this.mappings = mappings;
  }

  @GET
  @Operation(operationId = "getImportMapping", summary = "Read the shop's own columns and words")
  public RestResponse<ShopMapping> get(SecurityContext security, @RestQuery @Nullable String shop) {
    return tagged(mappings.of(shops.ownerFor(Caller.of(security), shop)));
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "replaceImportMapping",
      summary = "Replace the shop's own columns and words; with If-Match, only if unchanged")
  public RestResponse<ShopMapping> replace(
      SecurityContext security,
      @RestQuery @Nullable String shop,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      ShopMapping mapping) {
    Caller caller = Caller.of(security);
    return tagged(
        mappings.change(
            shops.ownerFor(caller, shop),
            Optional.ofNullable(ifMatch),
            caller.getName(),
            before -> mapping));
  }

  private static RestResponse<ShopMapping> tagged(ShopMappings.Versioned stored) {
    return Versions.tagged(stored.mapping(), stored.version());
  }
}
