package io.sifang.warehouse.inventory.web;

import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Text;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import io.sifang.warehouse.inventory.Count;
import io.sifang.warehouse.inventory.StockCounting;
import io.sifang.warehouse.inventory.StockOutcome;
import io.sifang.warehouse.inventory.StockRemoval;
import io.sifang.warehouse.inventory.StockView;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads and sets the counts of single SKUs. */
@Path("/stock")
@Tag(name = "Stock")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
public class StockResource {
  private final StockQueries stocks;
  private final StockCounting counting;
  private final StockRemoval removal;

  /** The body of a count. */
  public record CountRequest(
      @NotNull @Range(max = Count.MAX) @Schema(examples = "120") Long onHand) {}

  /** The body of an adjustment. Its reference, such as a delivery note's, makes a retry safe. */
  public record AdjustmentRequest(
      @NotNull
          @Range(min = -Count.MAX, max = Count.MAX, message = "mustBeWithin")
          @Schema(examples = "24")
          Long difference,
      @Text(max = 128) @Schema(required = true, examples = "DN-2041") String reference) {}

  StockResource(StockQueries stocks, StockCounting counting, StockRemoval removal) {
    this.stocks = stocks;
    this.counting = counting;
    this.removal = removal;
  }

  @GET
  @Operation(operationId = "listStock", summary = "List the tracked SKUs")
  public Page<StockView> list(
      @RestQuery("shortfall") boolean shortfall, @BeanParam PageQuery page) {
    return stocks.page(shortfall, page.limit(), page.cursor());
  }

  @GET
  @Path("/{sku}")
  @Operation(operationId = "getStock", summary = "Read a count; 404 if the SKU is untracked")
  public RestResponse<StockView> get(@RestPath @Text(max = 128) String sku) {
    return tagged(
        stocks
            .find(sku)
            .orElseThrow(() -> StockProblems.problemOf(StockOutcome.Refused.NOT_TRACKED)));
  }

  @PUT
  @Path("/{sku}")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "setStock", summary = "Set a count; with If-Match, only if unchanged")
  public RestResponse<StockView> set(
      SecurityContext security,
      @RestPath @Text(max = 128) String sku,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      CountRequest request) {
    Count count = new Count(sku, request.onHand());
    return tagged(
        StockProblems.requireSaved(
            counting.set(count, Versions.expectedBy(ifMatch), Caller.of(security).getName())));
  }

  @POST
  @Path("/{sku}/adjustments")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(operationId = "adjustStock", summary = "Add or take away units, once per reference")
  public RestResponse<StockView> adjust(
      SecurityContext security, @RestPath @Text(max = 128) String sku, AdjustmentRequest request) {
    String by = Caller.of(security).getName();
    return tagged(
        StockProblems.requireSaved(
            counting.adjust(sku, request.difference(), request.reference(), by)));
  }

  @DELETE
  @Path("/{sku}")
  @Operation(operationId = "removeStock", summary = "Stop counting a SKU at this warehouse")
  @APIResponse(responseCode = "204", description = "It is untracked, unless another counts it")
  @APIResponse(responseCode = "409", description = "An order reserves or awaits the SKU")
  public void remove(
      SecurityContext security,
      @RestPath @Text(max = 128) String sku,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch)
      throws InterruptedException {
    StockProblems.require(
        StockOutcome.Removable.class,
        removal.remove(sku, Versions.expectedBy(ifMatch), Caller.of(security).getName()));
  }

  private static RestResponse<StockView> tagged(StockView stock) {
    return Versions.tagged(stock, stock.version());
  }
}
