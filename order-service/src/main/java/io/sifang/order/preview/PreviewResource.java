package io.sifang.order.preview;

import io.sifang.address.Resolution;
import io.sifang.model.Item;
import io.sifang.order.input.ItemRequest;
import io.sifang.order.routing.Locator;
import io.sifang.order.routing.Router;
import io.sifang.support.keys.Roles;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Runs the live routing code on an order that does not exist. */
@Path("/routes/preview")
@Tag(name = "Routing")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
public class PreviewResource {
  private final Locator locator;
  private final Router router;

  PreviewResource(Locator locator, Router router) {
    this.locator = locator;
    this.router = router;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "previewRoute", summary = "See where an order would go")
  public Preview preview(PreviewRequest request) {
    Resolution resolution = locator.locate(request.address().toAddress());
    List<Item> items = request.items() == null ? List.of() : ItemRequest.toItems(request.items());
    return Preview.of(router.route(resolution, items), resolution.words());
  }
}
