package io.sifang.order.returns;

import java.util.UUID;

/** The CDI event that a return with a readable reference has come for an order that is erased. */
public record ErasedOrderReturned(UUID orderId) {}
