package io.sifang.order.orders;

import io.sifang.model.Region;
import java.util.Optional;

/** Which orders a list shows. */
public record OrderFilter(
    Optional<String> shop,
    Optional<OrderStatus> status,
    Optional<Region> region,
    Optional<String> reference) {}
