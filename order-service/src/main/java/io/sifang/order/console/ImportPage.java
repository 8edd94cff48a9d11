package io.sifang.order.console;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.order.imports.Failure;
import io.sifang.order.imports.ImportResult;
import io.sifang.order.imports.Imports;
import io.sifang.support.console.ConsolePage;
import io.sifang.support.console.Pages;
import io.sifang.support.http.NoDeadline;
import io.sifang.support.http.Upload;
import io.sifang.support.input.Parameters;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Imports a file of orders: as a dry run first, and then in earnest. */
@Path("/console")
@PermitAll
@ConsolePage
public class ImportPage {
  private static final int MOST_FAILURES_SHOWN = 500;

  private final Pages pages;
  private final Imports imports;

  @CheckedTemplate(basePath = "console", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static class Templates {
    static native TemplateInstance importFile();

    static native TemplateInstance imported(ImportResult result, List<Failure> shown);
  }

  ImportPage(Pages pages, Imports imports) {
    this.pages = pages;
    this.imports = imports;
  }

  @GET
  @Path("/import")
  public Response form() {
    return pages.show(Templates.importFile());
  }

  @POST
  @Path("/import")
  @NoDeadline
  public Response run(@RestQuery @Nullable String dryRun, InputStream body) throws IOException {
    boolean rehearsal = Parameters.flag("dryRun", dryRun);
    Upload upload = Upload.of(body);
    return pages.showWhenDone(
        progress -> {
          try (upload) {
            ImportResult result = imports.run(upload.file(), pages.caller(), rehearsal, progress);
            return Templates.imported(
                result, result.failed().stream().limit(MOST_FAILURES_SHOWN).toList());
          }
        });
  }
}
