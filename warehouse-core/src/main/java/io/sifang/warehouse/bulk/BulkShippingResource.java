package io.sifang.warehouse.bulk;

import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.tables.FileForm;
import io.sifang.support.tables.TableUpload;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.warehouse.uploads.UploadSlot;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

/** Ships many parcels at once. */
@Path("/shipments")
@Tag(name = "Shipments")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
public class BulkShippingResource {
  private final BulkShipping shipping;

  BulkShippingResource(BulkShipping shipping) {
    this.shipping = shipping;
  }

  @POST
  @Path("/ship")
  @Consumes(MediaType.WILDCARD)
  @Operation(
      operationId = "shipManyShipments",
      summary = "Ship up to 5,000 parcels; a bad row fails alone")
  @RequestBody(
      content = {
        @Content(
            mediaType = MediaType.APPLICATION_JSON,
            schema = @Schema(implementation = BulkRequest.class)),
        @Content(
            mediaType = "text/csv",
            schema = @Schema(implementation = String.class),
            example = "reference,carrier,trackingNumber\nTB-1001,SF,SF1400000000001\n"),
        @Content(
            mediaType = MediaType.APPLICATION_OCTET_STREAM,
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = MediaType.MULTIPART_FORM_DATA,
            schema = @Schema(implementation = FileForm.class))
      })
  @NoDeadline
  public BulkResult ship(
      SecurityContext security,
      HttpHeaders headers,
      @Parameter(description = "Ship even with a carrier that a carrier rule forbids")
          @RestQuery("anyCarrier")
          boolean anyCarrier,
      InputStream body)
      throws IOException, InterruptedException {
    try (TableUpload upload = TableUpload.of(body, headers)) {
      return shipping.ship(
          shipping.rowsOf(upload, UploadSlot.isJson(headers)),
          anyCarrier,
          Caller.of(security).getName());
    }
  }
}
