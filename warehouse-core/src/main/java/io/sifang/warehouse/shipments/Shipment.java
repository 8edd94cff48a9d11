package io.sifang.warehouse.shipments;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** A parcel that this warehouse was asked to send. */
@Entity
@Table(name = "shipments")
public class Shipment {
  @Id UUID id;
  UUID orderId;
  String shop;
  String reference;
  Region region;

  @Enumerated(EnumType.STRING)
  ShipmentStatus status;

  int version;

  @JdbcTypeCode(SqlTypes.JSON)
  Recipient recipient;

  @JdbcTypeCode(SqlTypes.JSON)
  Address address;

  @JdbcTypeCode(SqlTypes.JSON)
  List<Item> items;

  Instant acceptedAt;

  protected Shipment() {}
}
