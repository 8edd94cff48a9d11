package io.sifang.order.holds;

import io.sifang.order.orders.NotePolicy;
import io.sifang.order.orders.persistence.NotePolicies.Choice;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A shop's choice of the notes that hold its orders. */
@Path("/shops/{id}/note-holds")
@Tag(name = "Orders")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
public class NoteHoldsResource {
  private final NoteHolds noteHolds;

  /** The body of a change. */
  public record NoteHoldsRequest(@NotNull NotePolicy holdsFor) {}

  NoteHoldsResource(NoteHolds noteHolds) {
    this.noteHolds = noteHolds;
  }

  @GET
  @Operation(operationId = "getNoteHolds", summary = "Which notes hold a shop's orders")
  public RestResponse<Choice> get(SecurityContext security, @RestPath String id) {
    return tagged(noteHolds.of(Caller.of(security), id));
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "putNoteHolds", summary = "Choose which notes hold a shop's orders")
  public RestResponse<Choice> put(
      SecurityContext security,
      @RestPath String id,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      NoteHoldsRequest request) {
    return tagged(noteHolds.choose(Caller.of(security), id, request.holdsFor(), ifMatch));
  }

  private static RestResponse<Choice> tagged(Choice choice) {
    return Versions.tagged(choice, choice.version());
  }
}
