package io.sifang.model.message;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableSet;

import io.sifang.model.BrokerNames;
import io.sifang.model.Item;
import io.sifang.model.Journey;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shipment's whole state at one version, so that only the highest version matters.
 *
 * @param by the role and name of the key that made this version; null if the service did
 * @param stock for a shipment that was let go, the counts of its SKUs as of this event, so that its
 *     goods are routed again on fresh numbers
 * @param hold the latest hold or release that the warehouse has taken
 * @param replacement the latest verdict that has ended or begun this shipment
 * @param items its lines without their titles, once it has left; null from an earlier release
 * @param journey set in a further event that goes to the order service alone, since it holds the
 *     carrier's words. That event repeats the version, so an earlier release takes it for a repeat.
 */
public record ShipmentChanged(
    UUID shipmentId,
    UUID orderId,
    String shop,
    Region region,
    Region warehouse,
    ShipmentStatus status,
    int version,
    long eventNumber,
    @Nullable String by,
    @Nullable Tracking tracking,
    @Nullable Rejection rejection,
    List<StockLevel> stock,
    @Nullable ParcelHold hold,
    @Nullable Replacement replacement,
    @Nullable List<Item> items,
    @Nullable Journey journey)
    implements NumberedEvent {

  private static final String TYPE_PREFIX = "io.sifang.shipment.";
  private static final String HELD = "held";
  private static final String RESUMED = "resumed";

  public static final Set<String> TYPES =
      Stream.concat(
              EnumSet.complementOf(EnumSet.of(ShipmentStatus.PENDING)).stream()
                  .map(ShipmentChanged::eventOf),
              Stream.of(HELD, RESUMED))
          .map(event -> TYPE_PREFIX + event)
          .collect(toUnmodifiableSet());

  public ShipmentChanged {
    requireNonNull(shipmentId, "shipmentId is missing");
    requireNonNull(orderId, "orderId is missing");
    requireNonNull(shop, "shop is missing");
    requireNonNull(region, "region is missing");
    requireNonNull(warehouse, "warehouse is missing");
    if (requireNonNull(status, "status is missing") == ShipmentStatus.PENDING) {
      throw new IllegalArgumentException("a warehouse never reports PENDING");
    }
    EventRange.requireNumber(eventNumber, 1);
    if (version < 1) {
      throw new IllegalArgumentException("version starts at 1");
    }
    if (status.hasLeft() && tracking == null) {
      throw new IllegalArgumentException("tracking is missing");
    }
    if (status == ShipmentStatus.REJECTED && rejection == null) {
      throw new IllegalArgumentException("rejection is missing");
    }
    stock = stock == null ? List.of() : List.copyOf(stock);
    items =
        items == null || !status.hasLeft() ? null : items.stream().map(Item::withoutTitle).toList();
  }

  /**
   * Whether the event with this key goes to the order service alone, which then publishes it. A
   * rejection may hold a packer's words, and a warehouse may not use the key of a region that it
   * only serves.
   */
  public static boolean isPublishedByOrderService(String routingKey, Region warehouse) {
    return routingKey.endsWith("." + eventOf(ShipmentStatus.REJECTED))
        || !BrokerNames.regionInEventKey(routingKey).equals(warehouse.name());
  }

  public ShipmentChanged forSubscribers() {
    return with(rejection == null ? null : rejection.forSubscribers(), stock, null);
  }

  public ShipmentChanged with(List<StockLevel> counts) {
    return with(rejection, counts, journey);
  }

  public ShipmentChanged with(@Nullable Journey known) {
    return with(rejection, stock, known);
  }

  private ShipmentChanged with(
      @Nullable Rejection why, List<StockLevel> counts, @Nullable Journey known) {
    return new ShipmentChanged(
        shipmentId,
        orderId,
        shop,
        region,
        warehouse,
        status,
        version,
        eventNumber,
        by,
        tracking,
        why,
        counts,
        hold,
        replacement,
        items,
        known);
  }

  /** The last word of the type and the routing key, such as {@code accepted}. */
  public String event() {
    if (status == ShipmentStatus.ACCEPTED && hold != null && version > 1) {
      return hold.held() ? HELD : RESUMED;
    }
    return eventOf(status);
  }

  private static String eventOf(ShipmentStatus status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String exchange() {
    return journey == null ? BrokerNames.EVENTS : BrokerNames.REPORTS;
  }

  @Override
  public String routingKey() {
    return journey == null ? routingKeyIn(region) : warehouse.name();
  }

  public String routingKeyIn(Region keyRegion) {
    return "shipment." + keyRegion + "." + event();
  }

  @Override
  public Map<String, String> headers() {
    return Map.of("region", region.name(), "event", event(), "shop", shop);
  }

  @Override
  public String type() {
    return TYPE_PREFIX + event();
  }

  @Override
  public String subject() {
    return shipmentId.toString();
  }

  @Override
  public String id() {
    return shipmentId + ":" + version + (journey == null ? "" : ":" + journey.revision());
  }
}
