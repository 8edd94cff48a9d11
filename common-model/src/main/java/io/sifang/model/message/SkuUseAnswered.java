package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Region;
import java.util.UUID;

/**
 * The answer to a {@link SkuUseRequested}.
 *
 * @param inUse a held order has the SKU, or a shipment of it is on its way to this warehouse
 * @param trackedElsewhere another warehouse counts it, so that it stays tracked once removed here
 */
public record SkuUseAnswered(
    Region warehouse, UUID requestId, String sku, boolean inUse, boolean trackedElsewhere)
    implements Request {
  public static final String TYPE = "io.sifang.warehouse.sku-use-answered";

  public SkuUseAnswered {
    requireNonNull(warehouse, "warehouse is missing");
    requireNonNull(requestId, "requestId is missing");
    requireNonNull(sku, "sku is missing");
  }

  @Override
  public String routingKey() {
    return warehouse.name();
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String subject() {
    return warehouse.name();
  }

  @Override
  public String id() {
    return requestId + ":answered";
  }
}
