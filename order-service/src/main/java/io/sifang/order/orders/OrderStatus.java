package io.sifang.order.orders;

/** Where an order stands. It follows from its shipments. */
public enum OrderStatus {
  ON_HOLD,
  ROUTED,
  ACCEPTED
}
