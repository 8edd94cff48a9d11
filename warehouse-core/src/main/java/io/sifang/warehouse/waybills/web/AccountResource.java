package io.sifang.warehouse.waybills.web;

import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import io.sifang.warehouse.carriers.Carriers;
import io.sifang.warehouse.waybills.AccountTrial;
import io.sifang.warehouse.waybills.account.AccountChanges;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The account with the waybill provider. No call gives a secret back. */
@Path("/waybill-account")
@Tag(name = "Waybills")
@RolesAllowed(Roles.OPERATOR)
public class AccountResource {
  private final WaybillAccounts accounts;
  private final AccountChanges changes;
  private final AccountTrial trial;
  private final Carriers carriers;

  /** What a test of the account has found. */
  @Schema(name = "WaybillAccountTest")
  public record TrialView(boolean passed, List<AccountTrial.Check> checks) {}

  AccountResource(
      WaybillAccounts accounts, AccountChanges changes, AccountTrial trial, Carriers carriers) {
    this.trial = trial;
    this.accounts = accounts;
    this.changes = changes;
    this.carriers = carriers;
  }

  @GET
  @Operation(operationId = "getWaybillAccount", summary = "Read the account, without its secrets")
  public RestResponse<AccountView> get() {
    AccountView view = AccountView.of(accounts.history());
    return Versions.tagged(view, view.version());
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "saveWaybillAccount",
      summary = "Enter or change the account; its carriers stay")
  public RestResponse<AccountView> save(
      SecurityContext security,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      AccountRequest request) {
    AccountProblems.requireDone(changes.save(request.entry(), editOf(security, ifMatch)));
    return get();
  }

  @DELETE
  @Operation(
      operationId = "removeWaybillAccount",
      summary = "Order no more waybills; open ones can still be voided")
  public void remove(
      SecurityContext security, @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    AccountProblems.requireDone(changes.remove(editOf(security, ifMatch)));
  }

  @PUT
  @Path("/carriers/{carrier}")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "saveCarrierAccount", summary = "Set a carrier up for waybills")
  public RestResponse<AccountView> saveCarrier(
      SecurityContext security,
      @RestPath String carrier,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      CarrierAccountRequest request) {
    AccountProblems.requireDone(
        changes.saveCarrier(request.entryFor(carrier, carriers), editOf(security, ifMatch)));
    return get();
  }

  @DELETE
  @Path("/carriers/{carrier}")
  @Operation(
      operationId = "removeCarrierAccount",
      summary = "Order no more waybills from a carrier")
  public void removeCarrier(
      SecurityContext security,
      @RestPath String carrier,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    AccountProblems.requireDone(
        changes.removeCarrier(carriers.codeOf(carrier), editOf(security, ifMatch)));
  }

  @POST
  @Path("/test")
  @Operation(
      operationId = "testWaybillAccount",
      summary = "Ask the provider whether it accepts the account. Orders nothing")
  public TrialView test() {
    List<AccountTrial.Check> checks =
        trial.of(accounts.current().orElseThrow(AccountProblems::noAccount));
    return new TrialView(checks.stream().allMatch(AccountTrial.Check::passed), checks);
  }

  private static AccountChanges.Edit editOf(SecurityContext security, @Nullable String ifMatch) {
    return new AccountChanges.Edit(Versions.expectedBy(ifMatch), Caller.of(security).getName());
  }
}
