package io.sifang.warehouse.bulk;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.support.security.Roles;
import io.sifang.support.tables.Location;
import io.sifang.support.tables.TableUpload;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.console.InNavigation;
import io.sifang.support.web.console.Pages;
import io.sifang.support.web.http.NoDeadline;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Takes a sheet of tracking numbers, and says which parcels must not leave. */
@Path("/console")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
@Produces(MediaType.TEXT_HTML)
public class BulkShippingPage {
  private final Pages pages;
  private final BulkShipping shipping;

  @CheckedTemplate(basePath = "console", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static class Templates {
    static native TemplateInstance bulkShipping();

    static native TemplateInstance bulkShipped(BulkResult result);

    static native TemplateInstance bulkRefused(List<Phrase> faults);
  }

  BulkShippingPage(Pages pages, BulkShipping shipping) {
    this.pages = pages;
    this.shipping = shipping;
  }

  @GET
  @Path("/bulk-shipping")
  @InNavigation(group = InNavigation.Group.PACKING, position = 40, text = "bulkShipping")
  public TemplateInstance show() {
    return Templates.bulkShipping();
  }

  @POST
  @Path("/bulk-shipping")
  @NoDeadline
  public TemplateInstance upload(HttpHeaders headers, InputStream body)
      throws IOException, InterruptedException {
    try (TableUpload upload = TableUpload.of(body, headers)) {
      return Templates.bulkShipped(
          shipping.ship(shipping.rowsOf(upload, false), false, pages.caller().getName()));
    } catch (HttpProblem refusal) {
      return Templates.bulkRefused(Location.sentencesOf(refusal));
    }
  }
}
