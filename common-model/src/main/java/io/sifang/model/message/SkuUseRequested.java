package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Region;
import java.util.UUID;

/**
 * A warehouse that is about to remove a SKU asks whether any order needs it. The question changes
 * nothing, so it has no event number: if it is lost, the removal fails and is tried again.
 */
public record SkuUseRequested(Region warehouse, UUID requestId, String sku) implements Report {
  public static final String TYPE = "io.sifang.warehouse.sku-use-requested";

  public SkuUseRequested {
    requireNonNull(warehouse, "warehouse is missing");
    requireNonNull(requestId, "requestId is missing");
    requireNonNull(sku, "sku is missing");
  }

  @Override
  public String routingKey() {
    return "warehouse." + warehouse + ".sku-use-requested";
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
    return requestId + ":requested";
  }
}
