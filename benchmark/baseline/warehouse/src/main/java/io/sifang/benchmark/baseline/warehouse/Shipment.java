package io.sifang.benchmark.baseline.warehouse;

import io.quarkus.hibernate.orm.panache.PanacheEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** One row a shipment. */
@Entity
@Table(name = "shipments")
public class Shipment extends PanacheEntity {
  public long orderId;
  public String reference;
  public String name;
  public String phone;
  public String address;
  public String items;
}
