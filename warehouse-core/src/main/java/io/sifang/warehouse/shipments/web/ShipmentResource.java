package io.sifang.warehouse.shipments.web;

import io.sifang.model.ShipmentStatus;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Text;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import io.sifang.warehouse.shipments.ShipmentView;
import io.sifang.warehouse.shipments.persistence.ShipmentSearch;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads shipments. */
@Path("/shipments")
@Tag(name = "Shipments")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
@Transactional
public class ShipmentResource {
  private final Shipments shipments;
  private final ShipmentSearch search;

  ShipmentResource(Shipments shipments, ShipmentSearch search) {
    this.shipments = shipments;
    this.search = search;
  }

  @GET
  @Operation(operationId = "listShipments", summary = "List shipments, oldest first")
  public Page<ShipmentView> list(
      @RestQuery("orderId") Optional<UUID> orderId,
      @RestQuery("status") Optional<ShipmentStatus> status,
      @Parameter(description = "A slip's code, or any part of a reference or tracking number")
          @RestQuery("q")
          @Text(max = 128, required = false)
          @Nullable String q,
      @BeanParam PageQuery page) {
    Conditions where = q == null || q.isBlank() ? new Conditions() : search.matching(q);
    return shipments.page(where, orderId, status, page.byId()).map(ShipmentView::of);
  }

  @GET
  @Path("/{id}")
  @Operation(operationId = "getShipment", summary = "Read a shipment")
  public RestResponse<ShipmentView> get(@RestPath UUID id) {
    return tagged(
        ShipmentView.of(shipments.findByIdOptional(id).orElseThrow(ShipmentProblems::notFound)));
  }

  public static RestResponse<ShipmentView> tagged(ShipmentView shipment) {
    return Versions.tagged(shipment, shipment.version());
  }
}
