package io.sifang.order.orders;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.routing.Decision;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.Parcel;
import io.sifang.order.routing.PlaceName;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** What a shop asked to have sent, and how far that has got. */
@Entity
@Table(name = "orders")
public class Order {
  @Id UUID id;
  String shop;
  String reference;

  @Enumerated(EnumType.STRING)
  OrderStatus status = OrderStatus.ROUTED;

  int version;

  @JdbcTypeCode(SqlTypes.JSON)
  Recipient recipient;

  @JdbcTypeCode(SqlTypes.JSON)
  Address address;

  @JdbcTypeCode(SqlTypes.JSON)
  List<Item> items;

  @JdbcTypeCode(SqlTypes.JSON)
  @Nullable PlaceName place;

  @JdbcTypeCode(SqlTypes.JSON)
  @Nullable Hold hold;

  Instant placedAt;

  @OneToMany(mappedBy = "order")
  @OrderBy("id")
  List<Shipment> shipments = new ArrayList<>();

  @Transient final List<Step> newSteps = new ArrayList<>();

  protected Order() {}

  public Order(UUID id, OrderKey key, OrderContent content, String by, Instant now) {
    this.id = id;
    this.shop = key.shop();
    this.reference = key.reference();
    this.recipient = content.recipient();
    this.address = content.address();
    this.items = content.items();
    this.placedAt = now;
    newSteps.add(new Step(++version, now, by, Step.Event.PLACED, "Placed over the API"));
  }

  public void follow(Decision decision, Supplier<UUID> ids, Instant now) {
    place = decision.place();
    if (decision instanceof Decision.Held held) {
      hold = held.hold();
      status = OrderStatus.ON_HOLD;
      newSteps.add(new Step(++version, now, Step.SYSTEM, Step.Event.HELD, hold.detail()));
    } else if (decision instanceof Decision.Routed routed) {
      for (Parcel parcel : routed.parcels()) {
        shipments.add(new Shipment(ids.get(), this, parcel, now));
        newSteps.add(new Step(++version, now, Step.SYSTEM, Step.Event.ROUTED, parcel.reason()));
      }
    }
  }

  public OrderKey key() {
    return new OrderKey(shop, reference);
  }

  public boolean wasPlacedWith(OrderContent content) {
    return content.equals(new OrderContent(recipient, address, items));
  }

  /** The requests that no warehouse has answered yet. */
  public List<ShipmentRequested> openRequests() {
    return shipments.stream().filter(each -> each.askedAt != null).map(Shipment::request).toList();
  }
}
