package io.sifang.benchmark.baseline.orders;

import io.quarkus.hibernate.orm.panache.PanacheEntity;
import io.vertx.core.json.Json;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** One row an order. The items stay in that row, which is cheaper than a table of their own. */
@Entity
@Table(name = "orders")
public class Order extends PanacheEntity {
  public String reference;
  public String name;
  public String phone;
  public String address;
  public String items;
  public String region;

  static Order of(OrderRequest request) {
    Order order = new Order();
    order.reference = request.reference();
    order.name = request.recipient().name();
    order.phone = request.recipient().phone();
    order.address = request.address().text();
    order.items = Json.encode(request.items());
    order.region = Provinces.regionOf(order.address);
    return order;
  }
}
