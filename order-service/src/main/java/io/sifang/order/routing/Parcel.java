package io.sifang.order.routing;

import io.sifang.model.Item;
import io.sifang.model.Region;
import java.util.List;

/** A shipment that routing proposes. */
public record Parcel(Region region, Region warehouse, List<Item> items, String reason) {}
