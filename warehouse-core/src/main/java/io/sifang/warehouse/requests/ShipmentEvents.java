package io.sifang.warehouse.requests;

import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.warehouse.identity.ThisWarehouse;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;

/** Reads a row of the shipments table as the event that reports it. */
@Singleton
class ShipmentEvents {
  private final ThisWarehouse warehouse;

  ShipmentEvents(ThisWarehouse warehouse) {
    this.warehouse = warehouse;
  }

  ShipmentChanged read(ResultSet row) throws SQLException {
    return new ShipmentChanged(
        row.getObject("id", UUID.class),
        row.getObject("order_id", UUID.class),
        row.getString("shop"),
        new Region(row.getString("region")),
        warehouse.region(),
        ShipmentStatus.valueOf(row.getString("status")),
        row.getInt("version"),
        row.getLong("event_number"));
  }
}
