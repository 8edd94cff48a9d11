package io.sifang.order.imports;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.support.http.NoDeadline;
import io.sifang.support.http.Upload;
import io.sifang.support.input.Parameters;
import io.sifang.support.keys.Caller;
import io.sifang.support.keys.Roles;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response.Status;
import jakarta.ws.rs.core.SecurityContext;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Takes a file of orders. */
@Path("/imports")
@Tag(name = "Files")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
public class ImportResource {
  private final Imports imports;

  ImportResource(Imports imports) {
    this.imports = imports;
  }

  @POST
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(operationId = "importOrders", summary = "Place the orders of a CSV, TSV or XLSX file")
  @RequestBody(
      description = "The file itself, up to 50 MB and 200,000 rows. Its content tells its format.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @NoDeadline
  public ImportResult run(
      SecurityContext security,
      HttpHeaders headers,
      @RestQuery @Nullable String dryRun,
      InputStream body)
      throws IOException {
    boolean rehearsal = Parameters.flag("dryRun", dryRun);
    if (String.valueOf(headers.getHeaderString(HttpHeaders.CONTENT_TYPE))
        .startsWith("multipart/")) {
      throw HttpProblem.valueOf(
          Status.UNSUPPORTED_MEDIA_TYPE, "Send the file itself as the body, and not in a form");
    }
    try (Upload upload = Upload.of(body)) {
      return imports.run(upload.file(), Caller.of(security), rehearsal);
    }
  }
}
