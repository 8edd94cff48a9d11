package io.sifang.order.orders;

/** A shop's own name for an order. */
public record OrderKey(String shop, String reference) {}
