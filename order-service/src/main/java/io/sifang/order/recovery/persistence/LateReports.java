package io.sifang.order.recovery.persistence;

import static io.sifang.support.persistence.Sql.column;

import io.sifang.model.Region;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.support.persistence.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/**
 * Reports that a warehouse sent before its restore and that arrived after its mending had begun, or
 * that contradict how a shipment has ended. The pages may have passed their shipments, so each
 * waits here until the warehouse has been told.
 */
@Singleton
public class LateReports {
  private final Sql sql;

  LateReports(Sql sql) {
    this.sql = sql;
  }

  public record LateReport(long id, UUID orderId) {}

  public void add(Region warehouse, List<ShipmentChanged> reports) {
    sql.update(
        "INSERT INTO late_reports (warehouse, order_id) SELECT DISTINCT ?, unnest(?::uuid[])",
        warehouse.name(),
        column(reports, ShipmentChanged::orderId));
  }

  /** Whether the warehouse has yet to answer a correction of this order. */
  public boolean anyWaitsAbout(UUID orderId, Region warehouse) {
    return sql.one(
        "SELECT EXISTS (SELECT FROM late_reports WHERE warehouse = ? AND order_id = ?)",
        row -> row.getBoolean(1),
        warehouse.name(),
        orderId);
  }

  public List<LateReport> oldestOf(Region warehouse, int limit) {
    return sql.query(
        "SELECT id, order_id FROM late_reports WHERE warehouse = ? ORDER BY id LIMIT ?",
        row -> new LateReport(row.getLong(1), row.getObject(2, UUID.class)),
        warehouse.name(),
        limit);
  }

  public void toldIn(Region warehouse, List<LateReport> reports, long question) {
    sql.update(
        "UPDATE late_reports SET told_in = told_in || ?::bigint WHERE warehouse = ? AND id = ANY (?::bigint[])",
        question,
        warehouse.name(),
        column(reports, LateReport::id));
  }

  /** Forgets those that this question told of. Returns whether there were any. */
  public boolean answered(Region warehouse, long question) {
    return sql.update(
            "DELETE FROM late_reports WHERE warehouse = ? AND ? = ANY (told_in)",
            warehouse.name(),
            question)
        > 0;
  }
}
