package io.sifang.support.web.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import io.sifang.support.web.paging.Paging;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;

/** Describes the parameters that many calls share. */
final class CommonParameters {
  private CommonParameters() {}

  static void describe(String path, Operation call) {
    for (Parameter parameter :
        Objects.requireNonNullElse(call.getParameters(), List.<Parameter>of())) {
      switch (parameter.getName()) {
        case "limit" ->
            parameter
                .description("The most items on a page")
                .schema(
                    of(SchemaType.INTEGER)
                        .minimum(BigDecimal.ONE)
                        .maximum(BigDecimal.valueOf(Paging.MAX_LIMIT))
                        .defaultValue(Paging.DEFAULT_LIMIT));
        case "cursor" -> parameter.description("The `next` of the page before");
        case "If-Match" -> parameter.description("The ETag of the version that was read");
        case "id", "orderId", "deliveryId" ->
            // A shop's id is a name.
            parameter.schema(
                of(SchemaType.STRING).format(path.startsWith("/shops/") ? null : "uuid"));
        case "dryRun", "attention", "shortfall" -> parameter.schema(of(SchemaType.BOOLEAN));
        case "region" -> parameter.schema(createSchema().ref("Region"));
        default -> {}
      }
    }
  }

  private static Schema of(SchemaType type) {
    return createSchema().addType(type);
  }
}
