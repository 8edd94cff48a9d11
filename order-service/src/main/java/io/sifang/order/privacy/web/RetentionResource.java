package io.sifang.order.privacy.web;

import io.sifang.order.privacy.Retention;
import io.sifang.order.privacy.RetentionPeriod;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** How long closed orders keep their customers' data. */
@Path("/retention")
@Tag(name = "Privacy")
@RolesAllowed(Roles.OPERATOR)
public class RetentionResource {
  private final Retention retention;
  private final PrivacyRequests requests;

  /** The body of a change. */
  public record RetentionRequest(
      @NotNull @Range(min = 1, max = RetentionPeriod.MAX_DAYS) @Schema(examples = "1095")
          Integer days) {}

  RetentionResource(Retention retention, PrivacyRequests requests) {
    this.retention = retention;
    this.requests = requests;
  }

  @GET
  @Operation(operationId = "getRetention", summary = "Read the retention period")
  public RestResponse<RetentionPeriod> get() {
    return tagged(retention.period());
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "setRetention",
      summary = "Erase orders this long after they close; starts at once")
  public RestResponse<RetentionPeriod> set(
      SecurityContext security,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      RetentionRequest request) {
    return tagged(change(request.days(), ifMatch, security));
  }

  @DELETE
  @Operation(operationId = "endRetention", summary = "Keep closed orders' data for good")
  public void turnOff(
      SecurityContext security, @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    change(null, ifMatch, security);
  }

  @GET
  @Path("/preview")
  @Operation(operationId = "previewRetention", summary = "What a period would erase now")
  public RetentionPreview preview(
      @Parameter(description = "Without it, the period that is set")
          @RestQuery("days")
          @Range(min = 1, max = RetentionPeriod.MAX_DAYS)
          @Nullable Integer days) {
    Integer period = days == null ? retention.period().days() : days;
    return period == null
        ? new RetentionPreview(0, List.of())
        : RetentionPreview.of(period, retention, requests);
  }

  private RetentionPeriod change(
      @Nullable Integer days, @Nullable String ifMatch, SecurityContext security) {
    return retention
        .set(days, Versions.expectedBy(ifMatch), Caller.of(security).getName())
        .orElseThrow(() -> Versions.stale(retention.period().version()));
  }

  private static RestResponse<RetentionPeriod> tagged(RetentionPeriod period) {
    return Versions.tagged(period, period.version());
  }
}
