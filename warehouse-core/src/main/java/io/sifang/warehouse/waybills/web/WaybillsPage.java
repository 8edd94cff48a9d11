package io.sifang.warehouse.waybills.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.support.security.Roles;
import io.sifang.support.web.console.InNavigation;
import io.sifang.support.web.console.Pages;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.waybills.WaybillRequests;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import io.sifang.warehouse.waybills.register.persistence.WaybillTable;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The waybills that wait for the provider, or for an operator. */
@Path("/console")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
@Produces(MediaType.TEXT_HTML)
public class WaybillsPage {
  private static final int PAGE_SIZE = 100;

  private final Pages pages;
  private final WaybillAccounts accounts;
  private final WaybillTable table;
  private final WaybillRequests requests;
  private final Epochs epochs;

  @CheckedTemplate(basePath = "console")
  static class Templates {
    static native TemplateInstance waybills(
        Page<Waybill> page,
        boolean hasAccount,
        List<UUID> unconfirmed,
        @Nullable Instant lostSince);
  }

  WaybillsPage(
      Pages pages,
      WaybillAccounts accounts,
      WaybillTable table,
      WaybillRequests requests,
      Epochs epochs) {
    this.epochs = epochs;
    this.pages = pages;
    this.accounts = accounts;
    this.table = table;
    this.requests = requests;
  }

  @GET
  @Path("/waybills")
  @InNavigation(group = InNavigation.Group.PACKING, position = 35, text = "waybills")
  public TemplateInstance show(@RestQuery @Nullable String cursor) {
    Page<Waybill> page = table.waiting(Paging.of(PAGE_SIZE, cursor));
    return Templates.waybills(
        page,
        accounts.current().isPresent(),
        page.items().stream()
            .filter(waybill -> waybill.state() == WaybillState.UNCONFIRMED)
            .map(Waybill::id)
            .toList(),
        epochs.current().map(Epoch::restore).map(ComparisonAnswer.Restore::lostSince).orElse(null));
  }

  @POST
  @Path("/waybills/confirm")
  @RolesAllowed(Roles.OPERATOR)
  public Response confirm(@RestForm("waybill") @Size(max = PAGE_SIZE) List<UUID> ids) {
    int count = requests.confirm(ids, pages.caller().getName());
    return pages.done("/console/waybills", m -> m.waybillsConfirmed(count));
  }

  @POST
  @Path("/waybills/{id}/write-off")
  @RolesAllowed(Roles.OPERATOR)
  public Response writeOff(@RestPath UUID id, @RestForm("version") @Nullable String version) {
    WaybillProblems.requireDone(
        requests.writeOff(id, Versions.expectedBy(version), pages.caller().getName()));
    String reference = table.find(id).orElseThrow().reference();
    return pages.done("/console/waybills", m -> m.waybillWrittenOff(reference));
  }
}
