package io.sifang.warehouse.returns;

import io.sifang.model.ParcelReturn;
import io.sifang.support.privacy.OrdersErased;
import io.sifang.warehouse.inventory.persistence.StockLedger;
import io.sifang.warehouse.returns.persistence.ReturnTable;
import io.sifang.warehouse.shipments.persistence.Shipments;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Replaces the references of returns by their digests, in the caller's transaction. */
@Singleton
public class ReturnErasure {
  private final ReturnTable table;
  private final StockLedger ledger;
  private final Shipments shipments;

  ReturnErasure(ReturnTable table, StockLedger ledger, Shipments shipments) {
    this.table = table;
    this.ledger = ledger;
    this.shipments = shipments;
  }

  public void eraseThoseOf(List<UUID> shipmentIds) {
    for (ReturnAttempt attempt : table.ofAll(shipmentIds)) {
      ParcelReturn entered = attempt.parcelReturn();
      if (!entered.wasErased()) {
        table.replace(entered.erased());
        ledger.eraseReferenceOf(entered);
      }
    }
  }

  void ordersErased(@Observes OrdersErased erased) {
    eraseThoseOf(shipments.idsOf(erased.orderIds()));
  }
}
