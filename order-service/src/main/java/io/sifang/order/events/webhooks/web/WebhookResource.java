package io.sifang.order.events.webhooks.web;

import io.sifang.order.events.webhooks.persistence.Delivery;
import io.sifang.order.events.webhooks.persistence.DeliveryRepository;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A shop's webhooks and their deliveries. */
@Path("/webhooks")
@Tag(name = "Webhooks")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
public class WebhookResource {
  private final Webhooks webhooks;

  WebhookResource(Webhooks webhooks) {
    this.webhooks = webhooks;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "createWebhook", summary = "Have the shop's events posted to a URL")
  @APIResponse(
      responseCode = "201",
      description = "The webhook, this once with its secret",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = WebhookView.class)))
  @APIResponse(responseCode = "409", description = "The shop has as many webhooks as it may")
  public RestResponse<WebhookView> create(
      SecurityContext security,
      @Parameter(
              description =
                  "A repeat with the same value, within a day, gets the same webhook and secret")
          @RestHeader("Idempotency-Key")
          @Nullable String idempotencyKey,
      WebhookRequest request) {
    WebhookView webhook =
        webhooks.create(Caller.of(security), request, Optional.ofNullable(idempotencyKey));
    return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, webhook)
        .header(HttpHeaders.LOCATION, "/webhooks/" + webhook.id())
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .build();
  }

  @GET
  @Operation(operationId = "listWebhooks", summary = "List webhooks, oldest first")
  public Page<WebhookView> list(SecurityContext security, @BeanParam PageQuery page) {
    return page.slice(webhooks.list(Caller.of(security)));
  }

  @GET
  @Path("/{id}")
  @Operation(operationId = "getWebhook", summary = "Read a webhook")
  public RestResponse<WebhookView> get(SecurityContext security, @RestPath UUID id) {
    WebhookView webhook = webhooks.view(Caller.of(security), id);
    return Versions.tagged(webhook, webhook.version());
  }

  @DELETE
  @Path("/{id}")
  @Operation(operationId = "deleteWebhook", summary = "Delete a webhook, and send it nothing more")
  public void delete(
      SecurityContext security,
      @RestPath UUID id,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    webhooks.delete(Caller.of(security), id, Optional.ofNullable(ifMatch));
  }

  @GET
  @Path("/{id}/deliveries")
  @Operation(operationId = "listDeliveries", summary = "List a webhook's deliveries, newest first")
  public Page<DeliveryView> deliveries(
      SecurityContext security,
      @RestPath UUID id,
      @RestQuery("status") Optional<Delivery.Status> status,
      @Parameter(description = "Only those whose last attempt went wrong, retried or not")
          @RestQuery("failing")
          boolean failing,
      @BeanParam PageQuery page) {
    return webhooks.deliveries(
        webhooks.view(Caller.of(security), id),
        new DeliveryRepository.Filter(status, failing),
        page.byId());
  }

  @POST
  @Path("/{id}/deliveries/{deliveryId}/replay")
  @ResponseStatus(202)
  @Operation(operationId = "replayDelivery", summary = "Send one delivery again")
  @APIResponse(responseCode = "202", description = "It is due now")
  @APIResponse(responseCode = "409", description = "The webhook is disabled")
  public void replayOne(
      SecurityContext security,
      @RestPath UUID id,
      @RestPath UUID deliveryId,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    webhooks.replay(Caller.of(security), id, deliveryId, Optional.ofNullable(ifMatch));
  }

  @POST
  @Path("/{id}/replay")
  @ResponseStatus(202)
  @Operation(operationId = "replayWebhook", summary = "Send now all that has not been delivered")
  @APIResponse(responseCode = "202", description = "The webhook is enabled, and they are due now")
  @NoDeadline
  public void replayAll(
      SecurityContext security,
      @RestPath UUID id,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    webhooks.replayUndelivered(Caller.of(security), id, Optional.ofNullable(ifMatch));
  }
}
