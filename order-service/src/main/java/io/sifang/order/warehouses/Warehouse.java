package io.sifang.order.warehouses;

import io.sifang.address.Coordinates;
import io.sifang.model.Region;

/** A warehouse service, named after its own region. */
public record Warehouse(Region region, Coordinates site) {}
