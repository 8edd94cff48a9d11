package io.sifang.warehouse.waybills.web;

import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.Versions;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A waybill as the API shows it. */
@Schema(name = "Waybill")
public record WaybillView(
    UUID id,
    UUID shipmentId,
    String reference,
    WaybillState state,
    @Schema(examples = "SF") String carrier,
    @Schema(examples = "SF1400000000001") @Nullable String trackingNumber,
    @Schema(description = "The path of its label, while there is one to print")
        @Nullable String label,
    @Schema(implementation = String.class, description = "Why it was refused, or what it waits for")
        @Nullable Phrase detail,
    @Schema(description = "What the provider knows its order by") String providerOrderId,
    String orderedBy,
    Instant orderedAt,
    @Schema(description = "Who confirmed it, voided it or wrote it off") @Nullable String changedBy,
    Instant changedAt,
    @Schema(description = "What If-Match compares") int version) {

  static WaybillView of(Waybill waybill) {
    boolean hasLabel =
        waybill.state() == WaybillState.LIVE
            || (waybill.state().isValid() && waybill.labelType() != null);
    return new WaybillView(
        waybill.id(),
        waybill.shipmentId(),
        waybill.reference(),
        waybill.state(),
        waybill.carrier(),
        waybill.issued() == null ? null : waybill.issued().number(),
        hasLabel ? "/waybills/" + waybill.id() + "/label" : null,
        waybill.detail(),
        waybill.providerOrderId(),
        waybill.orderedBy(),
        waybill.orderedAt(),
        waybill.changedBy(),
        waybill.changedAt(),
        waybill.version());
  }

  static RestResponse<WaybillView> tagged(int status, Waybill waybill) {
    return RestResponse.ResponseBuilder.ok(of(waybill))
        .status(status)
        .header(HttpHeaders.ETAG, Versions.etag(waybill.version()))
        .header(HttpHeaders.LOCATION, "/waybills/" + waybill.id())
        .build();
  }
}
