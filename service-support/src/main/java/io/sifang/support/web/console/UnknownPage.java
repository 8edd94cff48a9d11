package io.sifang.support.web.console;

import io.sifang.support.security.Roles;
import io.sifang.support.text.Messages;
import io.sifang.support.web.input.AnyParameters;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** Gives a mistyped address a page with the way back, and not the API's problem. */
@Path("/console")
@RolesAllowed({Roles.SHOP, Roles.SUPPORT, Roles.WAREHOUSE, Roles.OPERATOR})
@Produces(MediaType.TEXT_HTML)
public class UnknownPage {
  @GET
  @Path("/{unknown: .+}")
  @AnyParameters
  public Response show() {
    throw Problems.notFound(Messages::noSuchPage);
  }
}
