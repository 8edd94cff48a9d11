package io.sifang.model;

/** The exchanges and queues that Sifang declares. */
public final class BrokerNames {
  /** Direct: requests to a warehouse, keyed by region. */
  public static final String ORDERS = "sifang.orders";

  /** Topic: what happened in a warehouse. Carries no personal data. */
  public static final String EVENTS = "sifang.events";

  /** Headers: the same events, matched on {@code region}, {@code event} and {@code shop}. */
  public static final String EVENTS_BY_HEADER = "sifang.events.by-header";

  /** Fanout: the alternate exchange of {@link #ORDERS}. */
  public static final String UNROUTABLE = "sifang.unroutable";

  /** Direct: what a consumer can never process, keyed by the queue that it came from. */
  public static final String DEAD = "sifang.dead";

  public static final String PARKED_QUEUE = "sifang.parked";
  public static final String ORDER_SERVICE_QUEUE = "sifang.order-service";

  private BrokerNames() {}

  public static String queueOf(Region warehouse) {
    return "sifang.warehouse." + warehouse;
  }
}
