package io.sifang.order.orders;

import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.routing.Parcel;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** The part of an order that one warehouse was asked to send, as far as it has reported back. */
@Entity
@Table(name = "shipments")
public class Shipment {
  @Id UUID id;

  @ManyToOne(fetch = FetchType.LAZY)
  Order order;

  Region region;
  Region warehouse;

  @Enumerated(EnumType.STRING)
  ShipmentStatus status = ShipmentStatus.PENDING;

  int version;

  @JdbcTypeCode(SqlTypes.JSON)
  List<Item> items;

  String reason;
  @Nullable Instant askedAt;

  protected Shipment() {}

  Shipment(UUID id, Order order, Parcel parcel, Instant now) {
    this.id = id;
    this.order = order;
    this.region = parcel.region();
    this.warehouse = parcel.warehouse();
    this.items = parcel.items();
    this.reason = parcel.reason();
    this.askedAt = now;
  }

  ShipmentRequested request() {
    return new ShipmentRequested(
        id,
        order.id,
        order.shop,
        order.reference,
        region,
        warehouse,
        order.recipient,
        order.address,
        items);
  }
}
