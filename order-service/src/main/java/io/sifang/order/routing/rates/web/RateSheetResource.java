package io.sifang.order.routing.rates.web;

import io.sifang.order.routing.freight.Rate;
import io.sifang.order.routing.rates.Card;
import io.sifang.order.routing.rates.sheets.RateSheet;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.tables.CsvDownload;
import io.sifang.support.tables.FileForm;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.Versions;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Loads and downloads the rates of one carrier from one warehouse. */
@Path("/rates/sheet")
@Tag(name = "Routing")
@RolesAllowed(Roles.OPERATOR)
public class RateSheetResource {
  private final RateEditor editor;

  RateSheetResource(RateEditor editor) {
    this.editor = editor;
  }

  @GET
  @Operation(operationId = "downloadRateSheet", summary = "Download one rate card as CSV")
  @APIResponse(
      responseCode = "200",
      description = "A row for each group of places, as PUT takes it",
      content =
          @Content(
              mediaType = CsvDownload.MEDIA_TYPE,
              schema = @Schema(implementation = String.class)))
  @APIResponse(responseCode = "404", description = "There is no such card")
  public Response download(@BeanParam @Valid CardQuery query) {
    return editor.download(query.card());
  }

  @PUT
  @Consumes(MediaType.WILDCARD)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "loadRateSheet",
      summary = "Replace one rate card by a carrier's sheet; others stay")
  @RequestBody(
      content = {
        @Content(
            mediaType = "text/csv",
            schema = @Schema(implementation = String.class),
            example = "省份,首重1kg,续重/kg,时效\n江浙沪,5.5,1,1-2天\n其他,8,4,3-4天\n"),
        @Content(
            mediaType = MediaType.APPLICATION_OCTET_STREAM,
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = MediaType.MULTIPART_FORM_DATA,
            schema = @Schema(implementation = FileForm.class))
      })
  @NoDeadline
  public RestResponse<SheetResult> load(
      SecurityContext security,
      HttpHeaders headers,
      @BeanParam @Valid CardQuery query,
      @Parameter(description = "The transit days of the rows that give none")
          @RestQuery("days")
          @Range(max = Rate.MAX_DAYS)
          @Nullable Integer days,
      @Parameter(description = "Only say what the sheet is read as") @RestQuery("dryRun")
          boolean dryRun,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      InputStream body)
      throws IOException {
    Card card = query.card();
    RateSheet sheet = editor.read(card, days, headers, body);
    SheetResult result =
        dryRun
            ? editor.preview(card, sheet)
            : editor.save(card, sheet, ifMatch, Caller.of(security).getName());
    return Versions.tagged(result, result.version());
  }
}
