package io.sifang.order.returns.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.model.ParcelReturn;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.order.returns.JudgedReturn;
import io.sifang.support.json.Json;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The returns that the warehouses have asked about. */
@Singleton
public class ReturnTable {
  private final Sql sql;
  private final Json json;

  ReturnTable(Sql sql, Json json) {
    this.sql = sql;
    this.json = json;
  }

  public void save(JudgedReturn judged) {
    ParcelReturn asked = judged.parcelReturn();
    sql.update(
        """
        INSERT INTO parcel_returns (id, shipment_id, parcel_return, verdict) VALUES (?, ?, ?::json, ?)
        ON CONFLICT (id) DO UPDATE SET verdict = excluded.verdict
        """,
        asked.id(),
        asked.shipmentId(),
        json.write(asked),
        judged.verdict().name());
  }

  /** Returns the erased returns of these parcels. */
  public List<ParcelReturn> eraseReferencesOf(List<UUID> shipmentIds) {
    List<ParcelReturn> erased =
        of(shipmentIds).stream().map(judged -> judged.parcelReturn().erased()).toList();
    for (ParcelReturn parcelReturn : erased) {
      sql.update(
          "UPDATE parcel_returns SET parcel_return = ?::json WHERE id = ?",
          json.write(parcelReturn),
          parcelReturn.id());
    }
    return erased;
  }

  /** Oldest first. */
  public List<JudgedReturn> of(List<UUID> shipmentIds) {
    return sql.query(
        "SELECT parcel_return, verdict FROM parcel_returns WHERE shipment_id = ANY (?::uuid[]) ORDER BY id",
        row ->
            new JudgedReturn(
                json.read(row.getString(1), ParcelReturn.class),
                ReturnAnswered.Verdict.valueOf(row.getString(2))),
        (Object) column(shipmentIds, id -> id));
  }

  /** Of all warehouses, in the order of their ids. */
  public List<ParcelReturn> after(UUID id, int limit) {
    return sql.query(
        "SELECT parcel_return FROM parcel_returns WHERE id > ? ORDER BY id LIMIT ?",
        row -> json.read(row.getString(1), ParcelReturn.class),
        id,
        limit);
  }

  public List<ParcelReturn> bookedOf(List<UUID> shipmentIds) {
    return of(shipmentIds).stream()
        .filter(JudgedReturn::isBooked)
        .map(JudgedReturn::parcelReturn)
        .toList();
  }
}
