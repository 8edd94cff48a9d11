package io.sifang.warehouse.inventory.persistence;

import io.sifang.model.ParcelReturn;
import io.sifang.support.persistence.BatchInsert;
import io.sifang.support.persistence.Sql;
import io.sifang.support.persistence.StatementPipeline;
import io.sifang.warehouse.inventory.Cause;
import io.sifang.warehouse.inventory.LedgerEntry;
import io.sifang.warehouse.inventory.Movement;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Every change of what is on hand. Rows are added under the event counter's lock. */
@Singleton
public class StockLedger {
  private final Sql sql;
  private final BatchInsert<Movement> insert;

  StockLedger(Sql sql, Clock clock) {
    this.sql = sql;
    insert =
        new BatchInsert<Movement>("stock_movements")
            .column("sku", "text", Movement::sku)
            .column("kind", "text", movement -> movement.cause().kind())
            .column("difference", "bigint", Movement::difference)
            .column("on_hand", "bigint", Movement::onHand)
            .column("made_by", "text", movement -> movement.cause().by())
            .column("reference", "text", movement -> movement.cause().reference())
            .column("shipment_id", "uuid", movement -> movement.cause().shipmentId())
            .shared("made_at", movement -> clock.instant());
  }

  /** One statement for all of them, and none if there are none. */
  public void add(List<Movement> movements) {
    StatementPipeline pipeline = sql.pipeline();
    insert.addTo(pipeline, movements);
    pipeline.execute();
  }

  /** The one change that a stored row can get. */
  public void eraseReferenceOf(ParcelReturn booked) {
    sql.update(
        "UPDATE stock_movements SET reference = ? WHERE kind = 'RETURNED' AND shipment_id = ? AND reference = ?",
        booked.erased().reference(),
        booked.shipmentId(),
        booked.reference());
  }

  /** Newest first. */
  public List<LedgerEntry> before(String sku, long id, int limit) {
    return sql.query(
        """
        SELECT id, made_at, kind, difference, on_hand, made_by, reference, shipment_id
        FROM stock_movements WHERE sku = ? AND id < ? ORDER BY id DESC LIMIT ?
        """,
        row ->
            new LedgerEntry(
                row.getLong(1),
                row.getTimestamp(2).toInstant(),
                Cause.Kind.valueOf(row.getString(3)),
                row.getLong(4),
                row.getLong(5),
                row.getString(6),
                row.getString(7),
                row.getObject(8, UUID.class)),
        sku,
        id,
        limit);
  }
}
