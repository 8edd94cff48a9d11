package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Region;
import io.sifang.model.StockLevel;
import java.util.List;
import java.util.Map;

/**
 * A warehouse's counts of some SKUs. The event number is their version.
 *
 * @param removed the SKUs that the warehouse no longer counts
 */
public record StockChanged(
    Region warehouse, List<StockLevel> stock, long eventNumber, List<String> removed)
    implements NumberedEvent {

  public static final String TYPE = "io.sifang.stock.changed";

  public StockChanged {
    requireNonNull(warehouse, "warehouse is missing");
    stock = List.copyOf(requireNonNull(stock, "stock is missing"));
    EventRange.requireNumber(eventNumber, 1);
    removed = removed == null ? List.of() : List.copyOf(removed);
  }

  public StockChanged(Region warehouse, List<StockLevel> stock, long eventNumber) {
    this(warehouse, stock, eventNumber, List.of());
  }

  @Override
  public String routingKey() {
    return "stock." + warehouse + ".changed";
  }

  @Override
  public Map<String, String> headers() {
    return Map.of("region", warehouse.name(), "event", "changed");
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
    return warehouse + ":stock:" + eventNumber;
  }
}
