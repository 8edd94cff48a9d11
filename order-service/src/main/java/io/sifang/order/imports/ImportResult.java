package io.sifang.order.imports;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What an import did, or would do. The counts are of orders. */
public record ImportResult(
    @Schema(description = "New orders, the held ones included", examples = "120") int created,
    @Schema(description = "Orders that were there already", examples = "3") int existing,
    @Schema(description = "New orders that are on hold", examples = "2") int held,
    @Schema(description = "Unpaid, closed, cancelled or shipped already", examples = "7")
        int skipped,
    @Schema(description = "Each bad row. No part of its order was placed.") List<Failure> failed,
    boolean dryRun) {}
