package io.sifang.order.directory.web;

import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.console.Pages;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The user list. */
@Path("/users")
@Tag(name = "Access")
@RolesAllowed(Roles.OPERATOR)
public class UserResource {
  private final People people;

  UserResource(People people) {
    this.people = people;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "addUser", summary = "Add a person")
  @APIResponse(
      responseCode = "201",
      description = "The person may sign in",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = UserView.class)))
  @APIResponse(
      responseCode = "200",
      description = "It is a repeat",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = UserView.class)))
  @APIResponse(responseCode = "409", description = "The login belongs to somebody else")
  public RestResponse<UserView> add(SecurityContext security, UserRequest request) {
    Saved<UserView> saved = people.add(Caller.of(security), request);
    return saved
        .response()
        .header(HttpHeaders.LOCATION, "/users/" + Pages.encoded(saved.value().login()))
        .header(HttpHeaders.ETAG, Versions.etag(saved.value().version()))
        .build();
  }

  @GET
  @Operation(operationId = "listUsers", summary = "List people, by login")
  public Page<UserView> list(@BeanParam PageQuery page) {
    return page.slice(people.all()).map(UserView::of);
  }

  @GET
  @Path("/{login}")
  @Operation(operationId = "getUser", summary = "Read a person")
  public RestResponse<UserView> get(@RestPath String login) {
    return tagged(UserView.of(people.find(login)));
  }

  @PATCH
  @Path("/{login}")
  @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
  @Operation(
      operationId = "changeUser",
      summary = "Change or disable a person",
      description = "Any change but that of the name ends the person's sessions.")
  @APIResponse(
      responseCode = "200",
      description = "The person as they are now",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = UserView.class)))
  @APIResponse(responseCode = "409", description = "It would leave no operator")
  public RestResponse<UserView> change(
      SecurityContext security,
      @RestPath String login,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      UserPatch patch) {
    return tagged(people.change(Caller.of(security), login, patch, ifMatch));
  }

  private static RestResponse<UserView> tagged(UserView user) {
    return Versions.tagged(user, user.version());
  }
}
