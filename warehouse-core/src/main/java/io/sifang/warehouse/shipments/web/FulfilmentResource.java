package io.sifang.warehouse.shipments.web;

import io.sifang.model.Spaces;
import io.sifang.model.Tracking;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Text;
import io.sifang.support.web.input.Versions;
import io.sifang.warehouse.shipments.Fulfilment;
import io.sifang.warehouse.shipments.LabelledParcel;
import io.sifang.warehouse.shipments.ShipmentView;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The steps that people in the warehouse take. Each is safe to repeat. */
@Path("/shipments")
@Tag(name = "Shipments")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
public class FulfilmentResource {
  private final Fulfilment fulfilment;

  /** The body of the scan at the door, and of its correction. */
  public record ShipRequest(
      @Text(max = 128) @Schema(required = true, examples = "SF") String carrier,
      @Text(max = 128) @Schema(required = true, examples = "SF1400000000001")
          String trackingNumber) {
    Tracking tracking() {
      return new Tracking(Spaces.strip(carrier), Spaces.strip(trackingNumber));
    }
  }

  /** The body of a rejection. */
  public record RejectRequest(
      @Text(max = 500) @Schema(required = true, examples = "Water damage") String reason) {}

  FulfilmentResource(Fulfilment fulfilment) {
    this.fulfilment = fulfilment;
  }

  @POST
  @Path("/{id}/ship")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "shipShipment", summary = "The scan at the door; 409 if cancelled")
  public RestResponse<ShipmentView> ship(
      SecurityContext security,
      @RestPath UUID id,
      @Parameter(description = "Ship even with a carrier that a carrier rule forbids")
          @RestQuery("anyCarrier")
          boolean anyCarrier,
      ShipRequest request) {
    return ShipmentResource.tagged(
        ShipmentProblems.requireDone(
            fulfilment.ship(
                new LabelledParcel(id, request.tracking(), anyCarrier),
                Caller.of(security).getName())));
  }

  @PUT
  @Path("/{id}/tracking")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "correctTracking",
      summary = "Correct the tracking of a parcel that has left")
  public RestResponse<ShipmentView> correctTracking(
      SecurityContext security,
      @RestPath UUID id,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      ShipRequest request) {
    return ShipmentResource.tagged(
        ShipmentProblems.requireDone(
            fulfilment.correctTracking(
                id,
                request.tracking(),
                Versions.expectedBy(ifMatch),
                Caller.of(security).getName())));
  }

  @POST
  @Path("/{id}/deliver")
  @Operation(operationId = "deliverShipment", summary = "The recipient has the parcel")
  public RestResponse<ShipmentView> deliver(SecurityContext security, @RestPath UUID id) {
    return ShipmentResource.tagged(
        ShipmentProblems.requireDone(fulfilment.deliver(id, Caller.of(security).getName())));
  }

  @POST
  @Path("/{id}/reject")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "rejectShipment", summary = "Hand it back, for another warehouse")
  public RestResponse<ShipmentView> reject(
      SecurityContext security, @RestPath UUID id, RejectRequest request) {
    return ShipmentResource.tagged(
        ShipmentProblems.requireDone(
            fulfilment.reject(id, request.reason(), Caller.of(security).getName())));
  }
}
