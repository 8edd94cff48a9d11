package io.sifang.order.catalogue.web;

import static io.sifang.order.catalogue.editing.ProductRequest.MAX_CODE_LENGTH;

import io.sifang.order.catalogue.ProductChange;
import io.sifang.order.catalogue.StoredProduct;
import io.sifang.order.catalogue.editing.Edited;
import io.sifang.order.catalogue.editing.ProductEditor;
import io.sifang.order.catalogue.editing.ProductRequest;
import io.sifang.order.catalogue.editing.ProductUploads;
import io.sifang.order.catalogue.persistence.ProductQueries;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.tables.FileForm;
import io.sifang.support.tables.TableUpload;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.Text;
import io.sifang.support.web.input.TextValidator;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import io.sifang.support.web.paging.Paging;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reads and changes the catalogue, which all shops share. */
@Path("/products")
@Tag(name = "Catalogue")
@RolesAllowed(Roles.OPERATOR)
public class ProductResource {
  private final ProductQueries products;
  private final ProductEditor editor;
  private final ProductUploads uploads;

  ProductResource(ProductQueries products, ProductEditor editor, ProductUploads uploads) {
    this.products = products;
    this.editor = editor;
    this.uploads = uploads;
  }

  @GET
  @RolesAllowed({Roles.SHOP, Roles.OPERATOR})
  @Operation(operationId = "listProducts", summary = "List the products by SKU")
  public RestResponse<Page<ProductView>> list(
      @Parameter(description = "Part of a SKU, title, barcode or alias")
          @RestQuery
          @Text(max = MAX_CODE_LENGTH, required = false)
          @Nullable String q,
      @Valid @BeanParam PageQuery page) {
    if (TextValidator.faultOf(page.cursor(), MAX_CODE_LENGTH, false).isPresent()) {
      throw Paging.badCursor();
    }
    long version = products.version();
    return Versions.tagged(
        products
            .page(Optional.ofNullable(q), Optional.ofNullable(page.cursor()), page.limit())
            .map(ProductView::of),
        version);
  }

  @PUT
  @Consumes(MediaType.WILDCARD)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "setManyProducts",
      summary = "Add or change up to 100,000 products; others stay")
  @RequestBody(
      content = {
        @Content(
            mediaType = MediaType.APPLICATION_JSON,
            schema = @Schema(implementation = ProductRequest.ProductList.class)),
        @Content(
            mediaType = "text/csv",
            schema = @Schema(implementation = String.class),
            example = "sku,title,barcodes\nTEA-01,龙井 250 g,6901234567892\n"),
        @Content(
            mediaType = MediaType.APPLICATION_OCTET_STREAM,
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = MediaType.MULTIPART_FORM_DATA,
            schema = @Schema(implementation = FileForm.class))
      })
  @APIResponse(responseCode = "200", description = "All are saved")
  @APIResponse(responseCode = "409", description = "Two products would have the same code")
  @NoDeadline
  public RestResponse<Edited> setMany(
      SecurityContext security,
      HttpHeaders headers,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      InputStream body)
      throws IOException, InterruptedException {
    MediaType type = headers.getMediaType();
    String by = Caller.of(security).getName();
    try (TableUpload upload = TableUpload.of(body, headers)) {
      Edited edited =
          type != null && type.getSubtype().equals("json")
              ? uploads.ofJson(upload.files().get(0), ifMatch, by)
              : uploads.ofSheets(upload.files(), ifMatch, by);
      return Versions.tagged(edited, edited.version());
    }
  }

  @GET
  @Path("/{sku}")
  @RolesAllowed({Roles.SHOP, Roles.OPERATOR})
  @Operation(operationId = "getProduct", summary = "Read the product that a SKU or an alias means")
  public RestResponse<ProductView> get(@RestPath @Text(max = MAX_CODE_LENGTH) String sku) {
    return tagged(
        products.meantBy(sku).orElseThrow(() -> Problems.notFound(m -> m.noSuchProduct(sku))));
  }

  @GET
  @Path("/{sku}/history")
  @Operation(
      operationId = "listProductChanges",
      summary = "List a product's last 1,000 changes, newest first")
  public Page<ProductChange> history(
      @RestPath @Text(max = MAX_CODE_LENGTH) String sku, @Valid @BeanParam PageQuery page) {
    List<ProductChange> changes = products.changesOf(sku, Paging.MAX_LIMIT);
    if (changes.isEmpty()) {
      throw Problems.notFound(m -> m.noSuchProduct(sku));
    }
    return page.slice(changes);
  }

  @PUT
  @Path("/{sku}")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "setProduct",
      summary = "Add or replace a product; with If-Match, only if unchanged")
  @APIResponse(
      responseCode = "200",
      description = "It is saved, and orders that waited for it go on")
  @APIResponse(responseCode = "409", description = "Another product has its SKU or an alias")
  public RestResponse<ProductView> set(
      SecurityContext security,
      @RestPath @Text(max = MAX_CODE_LENGTH) String sku,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
      ProductRequest request) {
    return tagged(editor.put(request.toProduct(sku), ifMatch, Caller.of(security).getName()));
  }

  @DELETE
  @Path("/{sku}")
  @Operation(operationId = "deleteProduct", summary = "Take a product out of the catalogue")
  @APIResponse(responseCode = "204", description = "It is gone. Placed orders stay as they are")
  public void delete(
      SecurityContext security,
      @RestPath @Text(max = MAX_CODE_LENGTH) String sku,
      @RestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
    editor.delete(sku, ifMatch, Caller.of(security).getName());
  }

  private static RestResponse<ProductView> tagged(StoredProduct stored) {
    return Versions.tagged(ProductView.of(stored), stored.version());
  }
}
